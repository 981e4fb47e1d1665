package dev.tsubu.demos.output;

import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.apache.commons.lang3.StringUtils;

/** Users' text as a cell of a CSV file. */
public final class Csv {
    /** A spreadsheet takes a cell that starts so as a formula, unless an apostrophe comes first. */
    private static final Pattern FORMULA = Pattern.compile("^\\s*[=+\\-@]");

    /** One that splits at semicolons or tabs would otherwise start a new cell within the text. */
    private static final CSVFormat QUOTED =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

    private Csv() {}

    public static String text(String text) {
        return (StringUtils.containsAny(text, ";\t") ? QUOTED : CSVFormat.DEFAULT)
                .format(FORMULA.matcher(text).find() ? "'" + text : text);
    }
}
