package dev.moonbrew.testkit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Marks a test, or a class of tests, whose games are headless and never drawn. Its {@link Games} run under the
 * {@code node} on the PATH, and no browser starts. With {@code moonbrew.target=wasm} they run in a browser after all,
 * since Node 20 lacks WasmGC.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@Tag(NoPage.TAG)
@ExtendWith(Moonbrew.class)
public @interface NoPage {
    /** The JUnit tag of such tests. */
    String TAG = "no-page";
}
