<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds nothing. It lets scripts/lint fetch Checkstyle with the jars that Checkstyle needs. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>luthier</groupId>
  <artifactId>java-lint</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>com.puppycrawl.tools</groupId>
      <artifactId>checkstyle</artifactId>
      <!-- The last that runs on Java 17. -->
      <version>12.3.1</version>
    </dependency>
  </dependencies>
</project>
