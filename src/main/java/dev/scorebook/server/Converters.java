package dev.scorebook.server;

import org.springframework.http.MediaType;
import org.springframework.http.converter.ByteArrayHttpMessageConverter;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.http.converter.StringHttpMessageConverter;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Bodies are bytes, text or JSON. Spring adds XML and YAML for being on the class path, and asks each about every body. */
@Component
final class Converters implements WebMvcConfigurer {
    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder builder) {
        builder.configureMessageConvertersList(all -> all.removeIf(converter -> !isUsed(converter)));
    }

    private static boolean isUsed(HttpMessageConverter<?> converter) {
        return converter instanceof ByteArrayHttpMessageConverter
                || converter instanceof StringHttpMessageConverter
                || converter.getSupportedMediaTypes().contains(MediaType.APPLICATION_JSON);
    }
}
