<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.moonbrew</groupId>
    <artifactId>moonbrew</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>engine-shared</artifactId>
  <description>The simulation, in plain Java.</description>

  <dependencies>
    <dependency>
      <groupId>org.jbox2d</groupId>
      <artifactId>jbox2d-library</artifactId>
    </dependency>
  </dependencies>
</project>
