<configuration>
  <!-- Standard output is for results, so the log goes to standard error. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <filter class="ch.qos.logback.classic.filter.ThresholdFilter">
      <level>${scorebook.log:-WARN}</level>
    </filter>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%d{yyyy-MM-dd HH:mm:ss} %-5level %logger{0}: %msg%n%ex{8}</pattern>
    </encoder>
  </appender>
  <appender name="progress" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%msg%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.scorebook.cqrs.projection.StartProgress" level="INFO" additivity="false">
    <appender-ref ref="progress"/>
  </logger>
  <!-- A failed start is reported once, in plain words, by the command that tried it. -->
  <logger name="org.springframework.boot" level="OFF"/>
  <!-- Tomcat takes the pool's threads for a leak at a stop, since the pool is closed after it. -->
  <logger name="org.apache.catalina.loader" level="ERROR"/>
  <logger name="org.springdoc" level="ERROR"/>
  <logger name="org.springframework.core.annotation" level="ERROR"/>
  <logger name="org.axonframework.modelling" level="ERROR"/>
  <logger name="org.axonframework.eventhandling" level="ERROR"/>
  <logger name="org.flywaydb" level="ERROR"/>
  <logger name="org.postgresql" level="OFF"/>
  <logger name="com.zaxxer.hikari" level="ERROR"/>
  <logger name="org.springframework.web" level="ERROR"/>
  <logger name="org.axonframework.commandhandling.gateway" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
