package dev.labarcade.play;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.labarcade.engine.Board.Span;
import dev.labarcade.engine.Role;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.springframework.stereotype.Component;
import org.thymeleaf.TemplateSpec;
import org.thymeleaf.context.ITemplateContext;
import org.thymeleaf.dialect.AbstractProcessorDialect;
import org.thymeleaf.engine.AttributeName;
import org.thymeleaf.model.ICloseElementTag;
import org.thymeleaf.model.IModel;
import org.thymeleaf.model.IModelFactory;
import org.thymeleaf.model.IOpenElementTag;
import org.thymeleaf.model.IProcessableElementTag;
import org.thymeleaf.processor.IProcessor;
import org.thymeleaf.processor.element.AbstractAttributeTagProcessor;
import org.thymeleaf.processor.element.IElementTagStructureHandler;
import org.thymeleaf.standard.StandardDialect;
import org.thymeleaf.standard.expression.StandardExpressions;
import org.thymeleaf.standard.processor.StandardTextTagProcessor;
import org.thymeleaf.templatemode.TemplateMode;
import org.unbescape.html.HtmlEscape;

/**
 * Two attributes for the loops that would otherwise take most of a move's time, at several expressions for each span
 * and each button.
 *
 * <ul>
 *   <li>{@code arcade:spans="${board}"} fills an element with a {@link BoardView}: a span for each piece.
 *   <li>{@code arcade:choices="${choices}"} fills it with the template {@code play/choices}, which is rendered once
 *       for each different value.
 * </ul>
 */
@Component
public class ArcadeDialect extends AbstractProcessorDialect {

    private static final String PREFIX = "arcade";

    private final Cache<Object, IModel> renderedChoices =
            Caffeine.newBuilder().maximumSize(100).build();
    private final Map<Role, IOpenElementTag> spanTags = new ConcurrentHashMap<>();

    ArcadeDialect() {
        super("Lab Arcade", PREFIX, StandardDialect.PROCESSOR_PRECEDENCE);
    }

    @Override
    public Set<IProcessor> getProcessors(String prefix) {
        return Set.of(new Filler("spans", this::spans), new Filler("choices", this::choices));
    }

    private IModel spans(ITemplateContext context, Object board) {
        IModelFactory html = context.getModelFactory();
        ICloseElementTag close = html.createCloseElementTag("span");
        IModel body = html.createModel();
        for (Span piece : ((BoardView) board).pieces()) {
            body.add(spanTags.computeIfAbsent(
                    piece.role(),
                    role -> html.createOpenElementTag(
                            "span", "class", role.name().toLowerCase(Locale.ROOT))));
            body.add(html.createText(HtmlEscape.escapeHtml4Xml(piece.text())));
            body.add(close);
        }
        return body;
    }

    private IModel choices(ITemplateContext context, Object choices) {
        return renderedChoices.get(choices, key -> {
            StringWriter text = new StringWriter();
            context.getConfiguration()
                    .getTemplateManager()
                    .parseAndProcess(new TemplateSpec("play/choices", TemplateMode.HTML), context, text);
            return context.getModelFactory()
                    .createModel(
                            context.getModelFactory().createText(text.toString().strip()));
        });
    }

    /** An attribute that gives its element a body, made from the value of its expression. */
    private static final class Filler extends AbstractAttributeTagProcessor {

        private final BiFunction<ITemplateContext, Object, IModel> body;

        Filler(String attribute, BiFunction<ITemplateContext, Object, IModel> body) {
            super(TemplateMode.HTML, PREFIX, null, false, attribute, true, StandardTextTagProcessor.PRECEDENCE, true);
            this.body = body;
        }

        @Override
        protected void doProcess(
                ITemplateContext context,
                IProcessableElementTag tag,
                AttributeName name,
                String expression,
                IElementTagStructureHandler element) {
            Object value = StandardExpressions.getExpressionParser(context.getConfiguration())
                    .parseExpression(context, expression)
                    .execute(context);
            element.setBody(body.apply(context, value), false);
        }
    }
}
