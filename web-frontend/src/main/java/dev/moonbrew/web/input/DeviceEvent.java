package dev.moonbrew.web.input;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The members of keyboard, pointer and wheel events that the devices read. */
public interface DeviceEvent extends JSObject {
    @JSProperty
    String getCode();

    @JSProperty
    String getKey();

    @JSProperty
    boolean isRepeat();

    @JSProperty
    boolean isShiftKey();

    @JSProperty
    boolean isCtrlKey();

    @JSProperty
    boolean isAltKey();

    @JSProperty
    boolean isMetaKey();

    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();

    @JSProperty("isPrimary")
    boolean isPrimary();

    @JSProperty
    int getButtons();

    @JSProperty
    double getOffsetX();

    @JSProperty
    double getOffsetY();

    @JSProperty
    double getDeltaY();

    @JSProperty
    int getDeltaMode();

    @JSProperty
    @Nullable
    JSObject getRelatedTarget();

    /** Whether {@code twins.js} passed it on from a widget's twin, which keeps the focus and the pointer. */
    @JSProperty
    boolean isFromTwin();

    void preventDefault();
}
