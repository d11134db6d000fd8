package dev.moonbrew.webgl;

import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.draw.Shaders;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A maker's {@code effect} function inside one of our programs. A fault is reported with the maker's own file and line. */
final class CustomProgram {
    final Shaders.Source source;

    /** Null if it does not compile. */
    final @Nullable Program program;

    private final Shaders shaders;

    /** Each keeps its value on the GPU, so those that the next user leaves out must be put back. */
    private final Set<String> given = new HashSet<>();

    /** The frame is a fragment shader that declares {@code effect} and calls it. Its own names end in an underscore. */
    CustomProgram(Gl gl, Shaders shaders, Shaders.Source source, String vertex, String frame, String... samplers) {
        this.shaders = shaders;
        this.source = source;
        Program made =
                new Program(gl, vertex, frame + "\n#line 1\n" + source.text().replace("\uFEFF", "") + "\n", samplers);
        String fault = made.fault();
        program = fault == null ? made : null;
        if (fault != null) {
            made.delete();
            report(fault.trim());
        }
    }

    /** The one made for that file before, unless the file has changed. */
    static CustomProgram cached(Map<String, CustomProgram> cache, Shaders.Source source, Supplier<CustomProgram> make) {
        CustomProgram known = cache.get(source.path());
        if (known != null && known.source.equals(source)) return known;
        if (known != null) known.delete();
        CustomProgram made = make.get();
        cache.put(source.path(), made);
        return made;
    }

    /** Call it with the program in use. Uniforms that are not given are zero. */
    void setUniforms(Program used, Json values, double seconds, double width, double height) {
        for (String name : given) {
            if (!values.has(name)) used.setAny(name, new float[0]);
        }
        given.clear();
        used.setAny("time", new float[] {(float) seconds});
        used.setAny("resolution", new float[] {(float) width, (float) height});
        values.members().forEach((name, value) -> {
            List<Double> numbers = new ArrayList<>();
            if (!flatten(value, numbers)) {
                shaders.reportUniform(
                        source, "the uniform '" + name + "' must be a number, a boolean, a colour or a list of them");
                return;
            }
            float[] floats = new float[numbers.size()];
            for (int i = 0; i < floats.length; i++) floats[i] = numbers.get(i).floatValue();
            int size = used.setAny(name, floats);
            given.add(name);
            if (size == 0 && !declared().contains(name)) {
                shaders.reportUniform(
                        source, "there is no uniform '" + name + "'" + Suggestions.didYouMean(name, declared()));
            } else if (size > 0 && floats.length % size != 0 && size + floats.length != 7) {
                shaders.reportUniform(
                        source, "the uniform '" + name + "' takes " + size + " numbers, not " + floats.length);
            }
        });
    }

    void delete() {
        if (program != null) program.delete();
    }

    private static boolean flatten(Json value, List<Double> out) {
        if (value.is(Json.Kind.ARRAY)) {
            for (Json item : value.items()) {
                if (!flatten(item, out)) return false;
            }
        } else if (value.is(Json.Kind.STRING) && ValueReaders.isColor(value.asString())) {
            for (int shift = 24; shift >= 0; shift -= 8)
                out.add((ValueReaders.parseColor(value.asString()) >> shift & 0xFF) / 255.0);
        } else if (value.isNumber() || value.is(Json.Kind.BOOLEAN)) {
            out.add(value.isNumber() ? value.asDouble() : value.asBoolean() ? 1.0 : 0.0);
        } else {
            return false;
        }
        return true;
    }

    /** The words of the file's uniform statements. The compiler drops a uniform that has no effect, which is no mistake. */
    private List<String> declared() {
        List<String> words = new ArrayList<>();
        String text = source.text();
        for (int at = text.indexOf("uniform "); at >= 0; at = text.indexOf("uniform ", at + 1)) {
            for (int start = at, end = at; end < text.length(); end++) {
                char c = text.charAt(end);
                if (c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) continue;
                if (end > start) words.add(text.substring(start, end));
                start = end + 1;
                if (c == ';') break;
            }
        }
        return words;
    }

    /** Every browser begins as in {@code ERROR: 0:12: 'x' : undeclared identifier}. */
    private void report(String log) {
        String first = log.substring(0, (log + "\n").indexOf('\n'));
        int at = first.indexOf("0:") + 2;
        int line = 0;
        while (at > 1 && at < first.length() && first.charAt(at) >= '0' && first.charAt(at) <= '9')
            line = line * 10 + first.charAt(at++) - '0';
        if (!source.text().contains("effect"))
            shaders.reportFault(source, 0, "it must define vec4 effect(vec4 color, vec2 uv)");
        else
            shaders.reportFault(
                    source,
                    line,
                    line > 0 ? first.substring(Math.min(at + 1, first.length())).trim() : first);
    }
}
