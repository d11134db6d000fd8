package dev.moonbrew.engine.component;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The update and late-update passes: flat lists that hold only the components that asked. */
final class Updates {
    private static final class Batch {
        final UpdateBatch call;
        final DueList instances;

        Batch(UpdateBatch call, DueList instances) {
            this.call = call;
            this.instances = instances;
        }

        @Nullable
        Component firstStarted() {
            for (int i = 0; i < instances.all.size(); i++) {
                Component instance = instances.all.get(i);
                if (instance.started() && !instance.removed()) {
                    return instance;
                }
            }
            return null;
        }
    }

    private final Lifecycle lifecycle;
    private final List<Batch> batches = new ArrayList<>();
    private DueList early;
    private ComponentList<Component> late;
    private boolean anyStopped;

    Updates(Lifecycle lifecycle) {
        this.lifecycle = lifecycle;
        early = new DueList(lifecycle);
        late = new ComponentList<>(lifecycle);
    }

    void clear() {
        early = new DueList(lifecycle);
        late = new ComponentList<>(lifecycle);
        batches.clear();
    }

    void enrol(Component component) {
        UpdateBatch call = component.type.updateBatch();
        if (!component.is(Component.UPDATING_CHOSEN)) {
            component.set(Component.UPDATING, call != null || component.updates());
        }
        component.set(Component.IN_UPDATE_LIST, call == null && component.updating());
        if (call != null) {
            batchOf(call).instances.add(component);
        } else if (component.updating()) {
            early.add(component);
        }
        component.set(Component.ENROLLED, true);
        if (component.updatesLate()) {
            late.add(component);
        }
    }

    /** A stop holds at once. A start holds from the next pass, or at once if it undoes a stop of this one. */
    void setUpdating(Component component, boolean on) {
        component.set(Component.UPDATING_CHOSEN, true);
        component.set(Component.UPDATING, on);
        anyStopped |= !on && component.is(Component.IN_UPDATE_LIST);
        if (on
                && component.is(Component.ENROLLED)
                && !component.is(Component.IN_UPDATE_LIST)
                && component.type.updateBatch() == null) {
            component.set(Component.IN_UPDATE_LIST, true);
            early.add(component);
        }
        changed(component);
    }

    /** To be called whenever its {@code running} or {@code updating} changes. */
    void changed(Component component) {
        early.changed(component);
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).instances.changed(component);
        }
    }

    void update() {
        early.all.refresh();
        if (anyStopped) {
            anyStopped = false;
            early.all.drop(component -> {
                component.set(Component.IN_UPDATE_LIST, component.updating());
                return !component.updating();
            });
        }
        early.synchronise();
        int done = 0;
        for (Component leader : batchLeaders()) {
            int place = early.all.placeOf(leader);
            update(done, place);
            done = place;
            UpdateBatch call = leader.type.updateBatch();
            if (call != null) {
                charge(leader);
                call.run(batchOf(call).instances);
            }
        }
        update(done, early.all.size());
    }

    void lateUpdate() {
        late.refresh();
        Component[] items = late.items();
        for (int i = 0, size = late.size(); i < size; i++) {
            Component component = items[i];
            if (component.is(Component.RUNNING) && component.enabled()) {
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

    private void update(int from, int to) {
        if (lifecycle.profile == null) {
            early.update(from, to);
            return;
        }
        for (int i = from; i < to; i++) {
            charge(early.all.get(i));
            early.update(i, i + 1);
        }
    }

    private List<Component> batchLeaders() {
        if (batches.isEmpty()) {
            return List.of();
        }
        List<Component> leaders = new ArrayList<>();
        for (Batch batch : batches) {
            batch.instances.all.refresh();
            batch.instances.synchronise();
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
        Batch batch = new Batch(call, new DueList(lifecycle));
        batches.add(batch);
        return batch;
    }
}
