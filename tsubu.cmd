@echo off
rem Builds the app if its jar is missing or out of date, and runs it. JAVA_OPTS goes to the JVM.
setlocal
set "TSUBU_ROOT=%~dp0"
set "JAR=%~dp0demos\target\tsubu.jar"
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:TSUBU_ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-ChildItem -Recurse engine\src\main, systems\src\main, render-gl\src\main, demos\src\main); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
echo Building Tsubu... 1>&2
call mvn -B -q -f "%TSUBU_ROOT%pom.xml" -Dquick -pl demos -am package 1>&2
if errorlevel 1 exit /b 1

:run
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" %JAVA_OPTS% -jar "%JAR%" %*
