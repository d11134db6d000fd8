package dev.moonbrew.engine.asset;

/** Says why the bytes of an image, font or sound cannot be used. The caller adds the file's name. */
public final class DamagedFileException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    public DamagedFileException(String reason) {
        super(reason);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
