package dev.moonbrew.engine.event;

import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Publishing is immediate; subscribing and unsubscribing wait for the tick's commit. */
public final class Events {
    /** A subscriber's function. Equal handlers of one component and type are one subscription. */
    public interface Handler {
        void handle(Component subscriber, Payload payload);
    }

    /** Watches from outside the game: the page, a test. It must not change the game. */
    public interface Observer {
        void observe(int frame, String type, Payload payload);

        /** False lets the game skip events of that type that are costly to find, such as collisions. */
        default boolean wants(String type) {
            return true;
        }
    }

    private static final class Subscription {
        final String type;
        final Component subscriber;
        final Handler handler;
        final boolean wanted;

        Subscription(String type, Component subscriber, Handler handler, boolean wanted) {
            this.type = type;
            this.subscriber = subscriber;
            this.handler = handler;
            this.wanted = wanted;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Subscription that && subscriber == that.subscriber && handler.equals(that.handler);
        }

        @Override
        public int hashCode() {
            return subscriber.hashCode() * 31 + handler.hashCode();
        }
    }

    private final Map<String, Set<Subscription>> byType = new HashMap<>();
    private final List<Subscription> requests = new ArrayList<>();
    private final List<Observer> observers = new ArrayList<>();
    private int frame;
    private int sweepIn;

    public void setFrame(int frame) {
        this.frame = frame;
    }

    public void observe(Observer observer) {
        observers.add(observer);
    }

    /** Calls the subscribers now, oldest first. */
    public void publish(String type, Payload payload) {
        tellObservers(type, payload);
        Set<Subscription> subscriptions = byType.get(type);
        if (subscriptions != null) {
            for (Subscription subscription : subscriptions) {
                if (!subscription.subscriber.removed()) {
                    subscription.handler.handle(subscription.subscriber, payload);
                }
            }
        }
    }

    /** Whether any observer wants to hear of that type now. */
    public boolean isWatched(String type) {
        for (int i = 0; i < observers.size(); i++) {
            if (observers.get(i).wants(type)) {
                return true;
            }
        }
        return false;
    }

    /** Tells observers only, as sound calls do. */
    public void report(String type, Json payload) {
        tellObservers(type, () -> payload);
    }

    public void subscribe(String type, Component subscriber, Handler handler) {
        requests.add(new Subscription(type, subscriber, handler, true));
    }

    public void unsubscribe(String type, Component subscriber, Handler handler) {
        requests.add(new Subscription(type, subscriber, handler, false));
    }

    /** Applies the queued requests in call order. */
    public void commit() {
        if (requests.isEmpty()) {
            return;
        }
        for (Subscription request : requests) {
            Set<Subscription> subscriptions = byType.computeIfAbsent(request.type, type -> new LinkedHashSet<>());
            if (request.wanted) {
                subscriptions.add(request);
            } else {
                subscriptions.remove(request);
            }
        }
        sweepIn -= requests.size();
        requests.clear();
        if (sweepIn < 0) {
            sweep();
        }
    }

    /** The handlers of the live subscriptions. */
    public List<Handler> handlers() {
        List<Handler> handlers = new ArrayList<>();
        for (Set<Subscription> subscriptions : byType.values()) {
            for (Subscription subscription : subscriptions) {
                if (!subscription.subscriber.removed()) {
                    handlers.add(subscription.handler);
                }
            }
        }
        return handlers;
    }

    /** Swaps each subscription's handler, as a script reload does. A null result ends it. */
    public void replaceHandlers(UnaryOperator<@Nullable Handler> replacement) {
        for (Set<Subscription> subscriptions : byType.values()) {
            List<Subscription> old = new ArrayList<>(subscriptions);
            subscriptions.clear();
            for (Subscription subscription : old) {
                Handler handler = replacement.apply(subscription.handler);
                if (handler != null) {
                    subscriptions.add(new Subscription(subscription.type, subscription.subscriber, handler, true));
                }
            }
        }
    }

    /** Forgets removed subscribers. Done once per doubling, so it is constant time per request. */
    private void sweep() {
        sweepIn = 0;
        for (Set<Subscription> subscriptions : byType.values()) {
            subscriptions.removeIf(subscription -> subscription.subscriber.removed());
            sweepIn += subscriptions.size();
        }
        byType.values().removeIf(Set::isEmpty);
    }

    private void tellObservers(String type, Payload payload) {
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).observe(frame, type, payload);
        }
    }
}
