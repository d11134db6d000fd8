package dev.moonbrew.teavm;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.vm.spi.TeaVMHost;

/** What a plugin looks for. Once TeaVM has read every class, each name that was never met fails the build. */
final class ExpectedNames extends AbstractDependencyListener {
    private final String plugin;
    private final Set<String> unmet = new TreeSet<>();

    ExpectedNames(Class<?> plugin) {
        this.plugin = plugin.getSimpleName();
    }

    /** Whether the build states, in {@code moonbrew.without}, that it has no physics. */
    static boolean leavesOutPhysics(TeaVMHost host) {
        return List.of(host.getProperties().getProperty("moonbrew.without", "").split(","))
                .contains("physics");
    }

    void expect(Collection<String> names) {
        unmet.addAll(names);
    }

    void met(String name) {
        unmet.remove(name);
    }

    @Override
    public void completing(DependencyAgent agent) {
        for (String name : unmet) {
            agent.getDiagnostics()
                    .error(null, plugin + " found no " + name + "; was it renamed, or its feature left out?");
        }
    }
}
