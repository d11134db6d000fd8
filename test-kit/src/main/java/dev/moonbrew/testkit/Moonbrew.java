package dev.moonbrew.testkit;

import dev.moonbrew.host.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * The JUnit 5 extension: {@code @ExtendWith(Moonbrew.class)} gives tests a {@link Games} parameter. Browsers are reused
 * across the run, one for each test that runs at a time. A failed test leaves a screenshot and a replay of each of its
 * games in {@code target/moonbrew}. A test marked {@link NoPage} borrows a Node process instead.
 *
 * <p>Configuration parameters, or system properties: {@code moonbrew.connect} is the address of a Playwright browser
 * server, {@code moonbrew.browser} is chromium, firefox or webkit, and {@code moonbrew.output} another folder for failures.
 */
public final class Moonbrew implements ParameterResolver, AfterTestExecutionCallback {
    private static final ExtensionContext.Namespace SPACE = ExtensionContext.Namespace.create(Moonbrew.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Games.class;
    }

    @Override
    public Games resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Pool pool = context.getRoot().getStore(SPACE).getOrComputeIfAbsent(Pool.class, type -> new Pool(), Pool.class);
        return context.getStore(SPACE).getOrComputeIfAbsent(Loan.class, type -> pool.lend(context), Loan.class).games;
    }

    @Override
    public void afterTestExecution(ExtensionContext context) {
        Loan loan = context.getStore(SPACE).get(Loan.class, Loan.class);
        Throwable failure = context.getExecutionException().orElse(null);
        if (loan == null || failure == null) return;
        String test = context.getRequiredTestClass().getSimpleName() + "."
                + context.getRequiredTestMethod().getName();
        if (!context.getDisplayName().startsWith(context.getRequiredTestMethod().getName()))
            test += "-" + context.getDisplayName();
        Path folder =
                Path.of(context.getConfigurationParameter("moonbrew.output").orElse("target/moonbrew"));
        String stem = test.substring(0, Math.min(120, test.length())).replaceAll("[^\\w.-]+", "_");
        List<GameDriver> running = loan.games.running();
        boolean drawn = loan.games.runner() instanceof GameBrowser;
        for (int i = 0; i < running.size(); i++) {
            String kept = keep(running.get(i), folder.resolve(i == 0 ? stem : stem + "-" + (i + 1)), drawn);
            // The driver's own failures show the state already.
            int state = kept.indexOf("At frame ");
            boolean shown = state >= 0 && String.valueOf(failure.getMessage()).contains(kept.substring(state));
            failure.addSuppressed(new Evidence(shown ? kept.substring(0, state) : kept));
        }
    }

    private static String keep(GameDriver game, Path stem, boolean drawn) {
        try {
            game.replay().save(Path.of(stem + ".jsonl"));
            if (!drawn) return "Kept " + stem + ".jsonl. " + game.state();
            Disk.write(Path.of(stem + ".png"), Pictures.png(game.screenshot()));
            return "Kept " + stem + ".png and .jsonl. " + game.state();
        } catch (RuntimeException | AssertionError e) {
            return "No screenshot could be kept: " + e.getMessage();
        }
    }

    /** Carries a game's state into the report of a failed test. */
    private static final class Evidence extends RuntimeException {
        private static final long serialVersionUID = 1;

        Evidence(String text) {
            super(text, null, false, false);
        }
    }

    /** The browsers and Node processes that no test is using. JUnit closes it when the run ends. */
    private static final class Pool implements AutoCloseable {
        private final Queue<GameRunner> browsers = new ConcurrentLinkedQueue<>();
        private final Queue<GameRunner> nodes = new ConcurrentLinkedQueue<>();

        Loan lend(ExtensionContext context) {
            boolean underNode = context.getTags().contains(NoPage.TAG)
                    && !StartOptions.defaults().wasm();
            Queue<GameRunner> idle = underNode ? nodes : browsers;
            GameRunner runner = idle.poll();
            if (runner == null) runner = underNode ? NodeEngine.launch() : openBrowser(context);
            return new Loan(idle, new Games(runner));
        }

        private static GameBrowser openBrowser(ExtensionContext context) {
            Optional<BrowserKind> kind =
                    context.getConfigurationParameter("moonbrew.browser").map(BrowserKind::named);
            return context.getConfigurationParameter("moonbrew.connect")
                    .map(endpoint -> GameBrowser.connect(kind.orElse(BrowserKind.CHROMIUM), endpoint))
                    .orElseGet(() -> kind.map(GameBrowser::launch).orElseGet(GameBrowser::launch));
        }

        @Override
        public void close() {
            nodes.forEach(GameRunner::close);
            browsers.forEach(GameRunner::close);
        }
    }

    /** One test's use of a browser or of Node. */
    private record Loan(Queue<GameRunner> idle, Games games) implements AutoCloseable {
        @Override
        public void close() {
            try {
                games.close();
            } finally {
                if (games.runner().alive()) idle.add(games.runner());
                else games.runner().close();
            }
        }
    }
}
