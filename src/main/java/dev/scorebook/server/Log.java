package dev.scorebook.server;

import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;
import org.springframework.boot.logging.LoggingSystem;

/** The log as logback.xml has it. Spring Boot would set it up a second time, and drop what other threads log meanwhile. */
final class Log {
    private Log() {}

    static synchronized void start() {
        System.setProperty(LoggingSystem.SYSTEM_PROPERTY, LoggingSystem.NONE);
        if (!SLF4JBridgeHandler.isInstalled()) {
            SLF4JBridgeHandler.removeHandlersForRootLogger();
            SLF4JBridgeHandler.install();
        }
        LoggerFactory.getILoggerFactory();
    }
}
