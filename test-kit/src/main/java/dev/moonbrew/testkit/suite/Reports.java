package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.Markup;
import dev.moonbrew.testkit.LogLine;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The results of a test run as JSON, JUnit XML and HTML. All of a game's text goes in escaped. */
public record Reports(String game, List<TestResult> results, long millis) {
    private static final int LOG_LINES = 50;

    public long failed() {
        return results.stream().filter(TestResult::failed).count();
    }

    /** "PASS", or "FAIL: " and the names. */
    public String summary() {
        if (failed() == 0) return "PASS";
        String names = results.stream()
                .filter(TestResult::failed)
                .map(result -> result.name)
                .collect(Collectors.joining(", "));
        return "FAIL: " + failed() + " of " + results.size() + " (" + names + ")";
    }

    public Json json() {
        return Json.object()
                .put("ok", failed() == 0)
                .put("scenarios", ofKind("scenario"))
                .put("replays", ofKind("replay"))
                .put("failed", failed())
                .put("ms", millis);
    }

    public String junitXml() {
        long errors = results.stream()
                .filter(result -> result.verdict.equals("error"))
                .count();
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append(format(
                "<testsuite name=\"%s\" tests=\"%s\" failures=\"%s\" errors=\"%s\" skipped=\"%s\" time=\"%s\">\n",
                game,
                results.size(),
                failed() - errors,
                errors,
                results.stream().filter(TestResult::skipped).count(),
                BigDecimal.valueOf(millis, 3)));
        for (TestResult result : results) {
            xml.append(format(
                    "  <testcase classname=\"%s\" name=\"%s\" time=\"%s\">\n",
                    game + "." + result.kind, result.name, BigDecimal.valueOf(result.millis, 3)));
            String tag = result.verdict.equals("error") ? "error" : "failure";
            if (result.failed())
                xml.append(format(
                        "    <%s message=\"%s\">%s</%s>\n",
                        tag, result.failures.get(0), String.join("\n", result.failures), tag));
            if (result.skipped()) xml.append("    <skipped/>\n");
            if (!result.log.isEmpty()) xml.append(format("    <system-out>%s</system-out>\n", log(result)));
            xml.append("  </testcase>\n");
        }
        return xml.append("</testsuite>\n").toString();
    }

    /** One page that holds its own pictures, failures first. */
    public String html() {
        StringBuilder html =
                new StringBuilder(format("""
                <!doctype html>
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%s: tests</title>
                <style>
                  body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: #222; }
                  section { margin: 1rem 0; padding: .1rem 1rem 1rem; border-left: 5px solid #2e9e5b; background: #f6f6f9; }
                  section.failed { border-color: #d23b4e; }
                  small { font-weight: normal; color: #666; }
                  pre { white-space: pre-wrap; overflow-wrap: anywhere; }
                  figure { display: inline-block; max-width: 19rem; margin: 0 .6rem 0 0; vertical-align: top; }
                  figure:only-of-type { max-width: 40rem; }
                  img { max-width: 100%%; }
                </style>
                <h1>%s</h1>
                <p>%s &middot; %s tests in %s s</p>
                """, game, game, summary(), results.size(), BigDecimal.valueOf(millis, 3)));
        for (TestResult result : results.stream()
                .sorted(Comparator.comparing(one -> !one.failed()))
                .toList()) {
            String status = result.kind + ", " + result.verdict
                    + (result.golden.equals("-") ? "" : ", golden " + result.golden);
            html.append(format(
                    "<section class=\"%s\">\n<h2>%s <small>%s</small></h2>\n",
                    result.failed() ? "failed" : "passed", result.name, status));
            Stream.concat(result.failures.stream(), result.notes.stream())
                    .forEach(line -> html.append(format("<pre>%s</pre>\n", line)));
            result.pictures.forEach((caption, file) -> html.append(format(
                    "<figure><img alt=\"%s\" src=\"data:image/png;base64,%s\"><figcaption>%s</figcaption></figure>\n",
                    caption, Base64.getEncoder().encodeToString(Disk.read(file)), caption)));
            if (!result.log.isEmpty())
                html.append(format("<details><summary>Log</summary><pre>%s</pre></details>\n", log(result)));
            html.append("</section>\n");
        }
        return html.append("</html>\n").toString();
    }

    private Json ofKind(String kind) {
        return Jsons.array(results.stream()
                .filter(result -> result.kind.equals(kind))
                .map(TestResult::toJson)
                .toList());
    }

    private static String log(TestResult result) {
        return result.log.stream()
                .skip(Math.max(0, result.log.size() - LOG_LINES))
                .map(LogLine::text)
                .collect(Collectors.joining("\n"));
    }

    /** Fills each {@code %s} of our own markup with a value, escaped. */
    private static String format(String markup, Object... values) {
        return String.format(
                Locale.ROOT,
                markup,
                Arrays.stream(values)
                        .map(value -> Markup.escape(value.toString()))
                        .toArray());
    }
}
