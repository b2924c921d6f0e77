<configuration>
  <appender name="file" class="ch.qos.logback.core.rolling.RollingFileAppender">
    <file>rocketmq.log</file>
    <rollingPolicy class="ch.qos.logback.core.rolling.FixedWindowRollingPolicy">
      <fileNamePattern>rocketmq.%i.log</fileNamePattern>
      <maxIndex>2</maxIndex>
    </rollingPolicy>
    <triggeringPolicy class="ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy">
      <maxFileSize>10MB</maxFileSize>
    </triggeringPolicy>
    <encoder>
      <pattern>%d %level %logger %msg%n</pattern>
    </encoder>
  </appender>
  <!-- It warns at every check that finds nothing to do. -->
  <logger name="RocketmqTransaction" level="ERROR" />
  <root level="WARN">
    <appender-ref ref="file" />
  </root>
</configuration>
