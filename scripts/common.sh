# Shared by the scripts at the top of the checkout.

fail() {
  echo "moonbrew: $1" >&2
  exit 1
}

need() {
  command -v "$1" >/dev/null || fail "$2 is needed, and '$1' is not on the PATH"
}

# Sets $java.
need_java() {
  java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  need "$java" "Java (JDK 17 or newer)"
}

need_build_tools() {
  need_java
  need "${java}c" "A JDK (17 or newer)"
  need mvn "Maven (3.8 or newer)"
  need node "Node.js (20 or newer)"
  need npm "npm, which comes with Node.js,"
  case $("${java}c" -version 2>&1) in
    *"javac 1."*|*"javac 9"*|*"javac 1"[0-6]*) fail "JDK 17 or newer is needed; set JAVA_HOME to one" ;;
  esac
}

# Run from the top of the checkout.
install_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
}

# Under the C locale, Java cannot open a file whose name has an accent.
use_utf8() {
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C|POSIX) export LC_ALL=C.UTF-8 ;;
  esac
}
