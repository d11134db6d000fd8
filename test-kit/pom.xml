<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.moonbrew</groupId>
    <artifactId>moonbrew</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>test-kit</artifactId>
  <description>A Playwright driver and a JUnit 5 extension for testing Moonbrew games.</description>

  <dependencies>
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>game-host</artifactId>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/js</directory>
        <targetPath>dev/moonbrew/testkit</targetPath>
      </resource>
    </resources>
  </build>
</project>
