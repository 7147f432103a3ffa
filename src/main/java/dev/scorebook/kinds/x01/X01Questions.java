package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Dimension;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Questions.Question;
import java.util.List;
import java.util.stream.Stream;

/** What darts players ask about their matches. */
final class X01Questions {
    private static final List<String> OF_VISITS =
            List.of("average", "highestCheckout", "visits100", "visits140", "visits180", "darts");
    private static final List<String> OF_LEGS = Stream.concat(
                    OF_VISITS.stream(), Stream.of("first9", "bestLeg", "checkoutRate"))
            .toList();

    static final List<Field> FIELDS = List.of(
            Field.of("start", "Starting score", "시작 점수"),
            Field.of("wins", "1 for a win, else 0", "이겼으면 1, 아니면 0"),
            Field.of("points", "Points scored", "득점").toldBy("darts"),
            Field.of("darts", "Darts thrown", "던진 다트 수").toldBy("darts"),
            Field.of("first9Points", "Points with each leg's first nine", "레그별 첫 9다트 득점")
                    .toldBy("darts"),
            Field.of("first9Darts", "Darts among each leg's first nine", "레그별 첫 9다트 중 던진 수")
                    .toldBy("darts"),
            Field.of("highestCheckout", "Highest checkout", "최고 체크아웃"),
            Field.of("bestLeg", "Best leg (darts)", "베스트 레그(다트 수)"),
            Field.of("visits100", "Visits of 100–139", "100~139점 라운드").toldBy("darts"),
            Field.of("visits140", "Visits of 140–179", "140~179점 라운드").toldBy("darts"),
            Field.of("visits180", "180s", "180점 라운드").toldBy("darts"),
            Field.of("keptDarts", "Darts in legs kept dart by dart", "다트별로 기록한 레그의 다트 수"),
            Field.of("checkouts", "Checkouts in those legs", "그 레그들의 체크아웃").toldBy("keptDarts"),
            Field.of("checkoutDarts", "Darts at a finish in those legs", "그 레그들의 체크아웃 시도")
                    .toldBy("keptDarts"));

    static final List<Dimension> DIMENSIONS = List.of(
            new Dimension(
                    "visit",
                    Phrase.of("Visit of the leg", "라운드"),
                    OF_VISITS,
                    String::valueOf,
                    key -> Phrase.of("Visit {0}", "{0}라운드", key),
                    X01Parts::byVisit),
            new Dimension(
                    "throw",
                    Phrase.of("Who threw first", "선공·후공"),
                    OF_LEGS,
                    List.of("first", "second")::get,
                    key -> key.equals("first") ? Phrase.of("Throwing first", "선공") : Phrase.of("Throwing second", "후공"),
                    X01Parts::byThrow),
            new Dimension(
                    "decider",
                    Phrase.of("Deciding leg", "결정 레그"),
                    Stream.concat(OF_LEGS.stream(), Stream.of("wins")).toList(),
                    List.of("false", "true")::get,
                    key -> key.equals("true") ? Phrase.of("Deciders", "결정 레그") : Phrase.of("Other legs", "그 밖의 레그"),
                    X01Parts::byDecider),
            new Dimension(
                    "double",
                    Phrase.of("Double to finish on", "마무리 더블"),
                    List.of("checkoutRate"),
                    number -> new Dart(number, 2).notation(),
                    Phrase::plain,
                    X01Parts::byDouble),
            new Dimension(
                    "bed",
                    Phrase.of("Where the dart landed", "맞힌 곳"),
                    List.of("darts"),
                    number -> X01Parts.bed(number).notation(),
                    key -> key.equals(Dart.MISS.notation()) ? Phrase.of("Miss", "미스") : Phrase.plain(key),
                    X01Parts::byBed));

    static final List<Question> USUAL = List.of(
            new Question(Phrase.of("Which double should I practise?", "어느 더블을 연습해야 할까?"), "checkoutRate", "double"),
            new Question(Phrase.of("Do I win deciders?", "결정 레그에서 이길까?"), "wins", "decider"),
            new Question(Phrase.of("Where do my darts land?", "내 다트는 어디에 꽂힐까?"), "darts", "bed"),
            new Question(Phrase.of("Am I better when I throw first?", "선공일 때 더 잘할까?"), "average", "throw"),
            new Question(Phrase.of("Do I start a leg slowly?", "레그 초반이 약할까?"), "average", "visit"));

    private X01Questions() {}
}
