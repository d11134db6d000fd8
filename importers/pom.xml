<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.moonbrew</groupId>
    <artifactId>moonbrew</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>importers</artifactId>
  <description>Turns the files of level and sprite editors into the engine's own formats.</description>

  <dependencies>
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>engine-shared</artifactId>
    </dependency>
    <!-- For zstd. The last line of it that runs on Java 17. -->
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
      <version>2.0.3</version>
    </dependency>
    <dependency>
      <groupId>org.brotli</groupId>
      <artifactId>dec</artifactId>
      <version>0.1.2</version>
    </dependency>
  </dependencies>
</project>
