package dev.moonbrew.cli;

import dev.moonbrew.testkit.GameBrowser;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Spreads jobs over browsers. JUnit's parallel executor does the scheduling: each job is one of its dynamic tests. */
final class Workers {
    private static final String PARALLEL = "junit.jupiter.execution.parallel.";
    private static final String BATCH = "moonbrew.batch";

    /** JUnit makes the test class itself, so its jobs reach it by a key among the configuration parameters. */
    private static final Map<String, List<Runnable>> BATCHES = new ConcurrentHashMap<>();

    private static final AtomicInteger KEYS = new AtomicInteger();

    private Workers() {}

    /** Returns the results in the order of the items. A browser serves one job at a time, and is opened only when none is idle. */
    static <T, R> List<R> run(List<T> items, int workers, PlayCommand command, BiFunction<T, GameBrowser, R> job) {
        Queue<GameBrowser> idle = new ConcurrentLinkedQueue<>();
        Map<Integer, R> results = new ConcurrentHashMap<>();
        List<Runnable> jobs = IntStream.range(0, items.size())
                .<Runnable>mapToObj(i -> () -> {
                    GameBrowser browser = Objects.requireNonNullElseGet(idle.poll(), command::openBrowser);
                    try {
                        results.put(i, job.apply(items.get(i), browser));
                    } finally {
                        idle.add(browser);
                    }
                })
                .toList();
        try {
            if (workers == 1) jobs.forEach(Runnable::run);
            else runInParallel(jobs, workers);
        } finally {
            idle.forEach(command::closeBrowser);
        }
        return List.copyOf(new TreeMap<>(results).values());
    }

    private static void runInParallel(List<Runnable> jobs, int workers) {
        String key = Integer.toString(KEYS.incrementAndGet());
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        BATCHES.put(key, jobs);
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(Batch.class))
                                .configurationParameters(Map.of(
                                        BATCH,
                                        key,
                                        PARALLEL + "enabled",
                                        "true",
                                        PARALLEL + "mode.default",
                                        "concurrent",
                                        PARALLEL + "config.strategy",
                                        "fixed",
                                        PARALLEL + "config.fixed.parallelism",
                                        Integer.toString(workers),
                                        PARALLEL + "config.fixed.max-pool-size",
                                        Integer.toString(workers)))
                                .build(),
                        listener);
        BATCHES.remove(key);
        for (var failure : listener.getSummary().getFailures()) {
            throw failure.getException() instanceof RuntimeException known
                    ? known
                    : new IllegalStateException(failure.getException());
        }
    }

    /** The test class, and the extension that gives it its jobs. */
    @ExtendWith(Batch.class)
    static final class Batch implements ParameterResolver {
        @TestFactory
        Stream<DynamicTest> jobs(List<Runnable> jobs) {
            return jobs.stream().map(job -> DynamicTest.dynamicTest("job", job::run));
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return true;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getConfigurationParameter(BATCH).map(BATCHES::get).orElseThrow();
        }
    }
}
