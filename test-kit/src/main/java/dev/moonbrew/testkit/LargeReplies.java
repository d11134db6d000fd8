package dev.moonbrew.testkit;

import com.microsoft.playwright.Route;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Sends a large file to a page in parts, since Playwright's time for one message grows with the square of its size. */
final class LargeReplies {
    /** Makes the page's {@code fetch} join the parts. */
    static final String JOINER = """
            {
              const plain = fetch;
              window.fetch = async (...request) => {
                const first = await plain(...request), id = first.headers.get("moonbrew-file");
                if (id === null) return first;
                const parts = [];
                for (let i = 0; i < Number(first.headers.get("moonbrew-parts")); i++) {
                  parts.push(await (await plain(`/parts/${id}/${i}`)).arrayBuffer());
                }
                const whole = new Uint8Array(parts.reduce((size, part) => size + part.byteLength, 0));
                parts.reduce((at, part) => (whole.set(new Uint8Array(part), at), at + part.byteLength), 0);
                return new Response(whole);
              };
            }""";

    private static final int PART_BYTES = 1 << 20;

    private final Map<String, byte[]> underWay = new HashMap<>();
    private int files;

    /** Puts the content in the response, or else what the page needs to ask for its parts. */
    void setBody(Route.FulfillOptions response, byte[] content) {
        if (content.length <= PART_BYTES) {
            response.setBodyBytes(content);
            return;
        }
        String id = Integer.toString(++files);
        underWay.put(id, content);
        response.setHeaders(
                Map.of("moonbrew-file", id, "moonbrew-parts", Integer.toString((content.length - 1) / PART_BYTES + 1)));
    }

    /** Answers a request for a part, and returns whether it was one. */
    boolean answer(Route route, String path) {
        String[] words = path.split("/", -1);
        byte[] content = words.length == 3 && words[0].equals("parts") ? underWay.get(words[1]) : null;
        if (content == null) return false;
        int from = Integer.parseInt(words[2]) * PART_BYTES;
        int to = Math.min(content.length, from + PART_BYTES);
        if (to == content.length) underWay.remove(words[1]);
        route.fulfill(new Route.FulfillOptions().setBodyBytes(Arrays.copyOfRange(content, from, to)));
        return true;
    }
}
