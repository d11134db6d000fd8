@echo off
rem Runs the moonbrew command. It needs Java 17 or newer.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo moonbrew: Java 17 or newer is needed, and was not found 1>&2
  exit /b 1
)
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "%~dp0lib\*" dev.moonbrew.cli.Main %*
exit /b %errorlevel%
