package dev.moonbrew.engine.component;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The update and late-update passes: flat lists that hold only the components that asked. */
final class Updates {
    private static final class Batch {
        final UpdateBatch call;
        final ComponentList<Component> instances;

        Batch(UpdateBatch call, ComponentList<Component> instances) {
            this.call = call;
            this.instances = instances;
        }

        @Nullable
        Component firstStarted() {
            for (int i = 0; i < instances.size(); i++) {
                Component instance = instances.get(i);
                if (instance.started && !instance.removed) {
                    return instance;
                }
            }
            return null;
        }
    }

    private final Lifecycle lifecycle;
    private final List<Batch> batches = new ArrayList<>();
    private ComponentList<Component> early;
    private ComponentList<Component> late;
    private boolean anyStopped;

    Updates(Lifecycle lifecycle) {
        this.lifecycle = lifecycle;
        early = new ComponentList<>(lifecycle);
        late = new ComponentList<>(lifecycle);
    }

    void clear() {
        early = new ComponentList<>(lifecycle);
        late = new ComponentList<>(lifecycle);
        batches.clear();
    }

    void enrol(Component component) {
        UpdateBatch call = component.type.updateBatch();
        if (!component.updatingChosen) {
            component.updating = call != null || component.updates();
        }
        component.inUpdateList = call == null && component.updating;
        if (call != null) {
            batchOf(call).instances.add(component);
        } else if (component.updating) {
            early.add(component);
        }
        component.enrolled = true;
        if (component.updatesLate()) {
            late.add(component);
        }
    }

    /** A stop holds at once. A start holds from the next pass, or at once if it undoes a stop of this one. */
    void setUpdating(Component component, boolean on) {
        component.updatingChosen = true;
        component.updating = on;
        anyStopped |= !on && component.inUpdateList;
        if (on && component.enrolled && !component.inUpdateList && component.type.updateBatch() == null) {
            component.inUpdateList = true;
            early.add(component);
        }
    }

    void update() {
        early.refresh();
        if (anyStopped) {
            anyStopped = false;
            early.drop(component -> {
                component.inUpdateList = component.updating;
                return !component.updating;
            });
        }
        int done = 0;
        for (Component leader : batchLeaders()) {
            int place = early.placeOf(leader);
            update(early.items(), done, place);
            done = place;
            UpdateBatch call = leader.type.updateBatch();
            if (call != null) {
                charge(leader);
                call.run(batchOf(call).instances);
            }
        }
        update(early.items(), done, early.size());
    }

    void lateUpdate() {
        late.refresh();
        Component[] items = late.items();
        for (int i = 0, size = late.size(); i < size; i++) {
            Component component = items[i];
            if (component.running && component.enabled()) {
                charge(component);
                component.onLateUpdate();
            }
        }
    }

    private void charge(Component component) {
        if (lifecycle.profile != null) {
            lifecycle.profile.enter(component.type.name);
        }
    }

    private void update(Component[] items, int from, int to) {
        if (lifecycle.profile == null) {
            updateRange(items, from, to);
            return;
        }
        for (int i = from; i < to; i++) {
            charge(items[i]);
            updateRange(items, i, i + 1);
        }
    }

    private static void updateRange(Component[] items, int from, int to) {
        for (int i = from; i < to; i++) {
            Component component = items[i];
            if (component.running && component.updating) {
                component.updateIfEnabled();
            }
        }
    }

    private List<Component> batchLeaders() {
        if (batches.isEmpty()) {
            return List.of();
        }
        List<Component> leaders = new ArrayList<>();
        for (Batch batch : batches) {
            batch.instances.refresh();
            Component leader = batch.firstStarted();
            if (leader != null) {
                leaders.add(leader);
            }
        }
        leaders.sort(ComponentList::compare);
        return leaders;
    }

    private Batch batchOf(UpdateBatch call) {
        for (Batch batch : batches) {
            if (batch.call == call) {
                return batch;
            }
        }
        Batch batch = new Batch(call, new ComponentList<>(lifecycle));
        batches.add(batch);
        return batch;
    }
}
