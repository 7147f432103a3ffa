package dev.scorebook.server.openapi;

import java.util.ArrayList;
import java.util.List;
import org.springdoc.webmvc.api.OpenApiWebMvcResource;
import org.springframework.beans.factory.annotation.AnnotatedBeanDefinition;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.core.type.MethodMetadata;
import org.springframework.stereotype.Component;

/** springdoc insists on its beans at every start. They are made when the document is first asked for instead. */
@Component
final class LazyDocument implements BeanFactoryPostProcessor {
    @Override
    public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
        String document = beans.getBeanNamesForType(OpenApiWebMvcResource.class, true, false)[0];
        List<String> putOff = new ArrayList<>();
        for (String name : beans.getBeanDefinitionNames()) {
            BeanDefinition bean = beans.getBeanDefinition(name);
            if (!bean.isLazyInit() && isSpringdocs(bean)) {
                bean.setLazyInit(true);
                putOff.add(name);
            }
        }
        // Ahead of time this has been done already, and nothing is left to put off.
        if (putOff.remove(document)) {
            beans.getBeanDefinition(document).setDependsOn(putOff.toArray(String[]::new));
        }
    }

    private static boolean isSpringdocs(BeanDefinition bean) {
        MethodMetadata maker =
                bean instanceof AnnotatedBeanDefinition annotated ? annotated.getFactoryMethodMetadata() : null;
        return maker != null && maker.getDeclaringClassName().startsWith("org.springdoc.");
    }
}
