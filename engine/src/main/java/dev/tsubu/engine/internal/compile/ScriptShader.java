package dev.tsubu.engine.internal.compile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a script as GLSL: a global for each argument, variable and table's start, and a function for each subroutine. */
final class ScriptShader {
    private final Script script;
    private final String prefix;
    private final Map<Node, Integer> numbers = new HashMap<>();
    private final StringBuilder text = new StringBuilder();

    /** Takes what sets its names apart from those of other scripts in the shader. */
    ScriptShader(Script script, String prefix) {
        this.script = script;
        this.prefix = prefix;
        declare("a", script.arguments);
        declare("v", script.variables);
        declare("t", script.tables);
        for (int i = 0; i < script.subroutines.size(); i++) {
            text.append("void ").append(prefix).append("run").append(i).append("() {\n");
            write(script.subroutines.get(i));
            text.append("}\n");
        }
    }

    String definitions() {
        return text.toString();
    }

    /** Returns statements that run it on these variables, with tables that start at these of the shader's arguments. */
    String call(List<String> arguments, List<String> tableStarts) {
        StringBuilder call = new StringBuilder();
        for (int i = 0; i < script.tables; i++) {
            call.append(prefix + "t" + i + " = " + tableStarts.get(i) + ";\n");
        }
        for (int i = 0; i < arguments.size(); i++) {
            call.append(prefix + "a" + i + " = " + arguments.get(i) + ";\n");
        }
        call.append(prefix + "run" + (script.subroutines.size() - 1) + "();\n");
        for (int i = 0; i < arguments.size(); i++) {
            call.append(arguments.get(i) + " = " + prefix + "a" + i + ";\n");
        }
        return call.toString();
    }

    private void declare(String kind, int count) {
        for (int i = 0; i < count; i++) {
            text.append("int " + prefix + kind + i + " = 0;\n");
        }
    }

    private void write(List<Statement> block) {
        for (Statement statement : block) {
            if (statement instanceof Statement.Compute compute) {
                text.append(definition(compute.node())).append('\n');
            } else if (statement instanceof Statement.Assign assign) {
                text.append(name(assign.place()) + " = " + name(assign.value()) + ";\n");
            } else if (statement instanceof Statement.If choice) {
                text.append("if (" + name(choice.condition()) + " != 0) {\n");
                write(choice.then());
                text.append("} else {\n");
                write(choice.otherwise());
                text.append("}\n");
            } else if (statement instanceof Statement.While loop) {
                text.append("while (true) {\n");
                write(loop.head());
                text.append("if (" + name(loop.condition()) + " == 0) break;\n");
                write(loop.body());
                text.append("}\n");
            } else if (statement instanceof Statement.Count loop) {
                String counter = name(loop.counter());
                text.append("for (int " + counter + " = " + name(loop.first()) + "; " + counter + " < "
                        + name(loop.end()) + "; " + counter + "++) {\n");
                write(loop.body());
                text.append("}\n");
            } else if (statement instanceof Statement.Run run) {
                text.append(prefix + "run" + run.subroutine() + "();\n");
            }
        }
    }

    private String definition(Node node) {
        Object[] of = node.arguments.stream().map(this::name).toArray();
        if (node.payload instanceof Script.Place place) {
            return "int " + name(node) + " = " + name(place) + ";";
        } else if (node.payload instanceof Script.Cell cell) {
            return "int " + name(node) + " = ARGUMENT(" + prefix + "t" + cell.table() + " + " + of[0] + " + "
                    + cell.offset() + ");";
        }
        return GlslWriter.definition(name(node), node.op, node.distance(), of);
    }

    private String name(Script.Place place) {
        return prefix + (place.isArgument() ? "a" : "v") + place.index();
    }

    private String name(Node node) {
        return node.payload instanceof Node.Constant constant
                ? "int(0x" + Integer.toHexString(constant.bits()) + "u)"
                : "n" + numbers.computeIfAbsent(node, absent -> numbers.size());
    }
}
