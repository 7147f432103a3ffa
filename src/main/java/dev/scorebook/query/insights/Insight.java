package dev.scorebook.query.insights;

import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Questions.Question;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One metric by one dimension. */
public record Insight(Rules rules, Stat metric, Axis by) {
    /** Refuses a pair that means nothing, and names those that do. */
    public static Insight of(Rules rules, String metric, String by) {
        Axis axis = axis(rules, by);
        List<Stat> metrics = axis.metrics(rules);
        return metrics.stream()
                .filter(stat -> stat.name().equals(metric))
                .findFirst()
                .map(stat -> new Insight(rules, stat, axis))
                .orElseThrow(() -> Refusal.badRequest(
                                "by {0}, {1} must be one of {2}, not {3}",
                                "{0} 기준에서 {1}은(는) {2} 중 하나여야 합니다. 받은 값: {3}",
                                by,
                                Wording.field("metric"),
                                metrics.stream().map(Stat::name).collect(Collectors.joining(", ")),
                                Phrase.quote(metric))
                        .about("metric"));
    }

    /** With another metric, where the one wanted means nothing by that dimension: the kind's form, or else the first. */
    public static Insight nearest(Rules rules, String metric, String by) {
        List<String> names =
                axis(rules, by).metrics(rules).stream().map(Stat::name).toList();
        String form = rules.form().name();
        return of(rules, names.contains(metric) ? metric : names.contains(form) ? form : names.get(0), by);
    }

    private static Axis axis(Rules rules, String id) {
        List<Axis> all = Axis.allOf(rules);
        List<String> ids = all.stream().map(Axis::id).toList();
        return all.get(ids.indexOf(Options.oneOf("by", id, ids)));
    }

    /** The kind's own ready-made questions, and then those that suit any kind. */
    public static List<Question> usual(Rules rules) {
        List<Question> all = new ArrayList<>(rules.questions());
        List<Question> general = new ArrayList<>(List.of(
                about(rules, GameAxis.MONTH, "Am I getting better?", "실력이 늘고 있을까?"),
                about(rules, GameAxis.GAME_OF_DAY, "Do I warm up, or tire?", "할수록 나아질까, 지칠까?"),
                about(rules, GameAxis.WEEKDAY, "Which day is my best?", "무슨 요일에 가장 잘할까?")));
        if (rules.mostSeats() > 1) {
            general.add(about(rules, GameAxis.OPPONENT, "Who brings out my best?", "누구와 할 때 가장 잘할까?"));
        }
        general.removeIf(one -> all.stream()
                .anyMatch(own -> own.metric().equals(one.metric()) && own.by().equals(one.by())));
        all.addAll(general);
        return all;
    }

    private static Question about(Rules rules, Axis by, String en, String ko) {
        return new Question(Phrase.of(en, ko), rules.form().name(), by.id());
    }

    public boolean answers(Question question) {
        return question.metric().equals(metric.name()) && question.by().equals(by.id());
    }

    /** Whether more games make it greater. */
    public boolean addsUp() {
        return metric.formula() == Stat.Formula.SUM || metric.formula() == Stat.Formula.COUNT;
    }

    /** A value as people read it. */
    public String figure(BigDecimal value) {
        return Figures.of(value, metric.formula() == Stat.Formula.RATE);
    }
}
