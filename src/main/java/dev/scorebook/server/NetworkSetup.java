package dev.scorebook.server;

import dev.scorebook.network.Exposure;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class NetworkSetup {
    @Bean
    Exposure exposure(Settings settings) {
        return settings.exposure();
    }
}
