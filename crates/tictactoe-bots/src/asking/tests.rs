use super::*;

/// The times are given, not measured, so a busy machine changes nothing.
#[test]
fn a_question_is_repeated_while_that_is_cheap_and_may_show_something() {
    // Earlier answers, other squares, answers here, milliseconds for each, and whether to go on.
    for (earlier, alternatives, count, milliseconds, expected) in [
        (9, 7, 1, 25, true),
        (9, 7, 1, 26, false),
        (9, 7, 2, 13, false),
        (9, 7, 14, 0, true),
        (9, 7, 15, 0, false),
        (9, 0, 1, 0, false),
        (0, 8, 1, 900, true),
        (0, 8, 2, 900, false),
        (0, 8, 1, 1100, false),
    ] {
        let asker = Asker { answered: earlier + count, ..Asker::new() };
        let latest = Duration::from_millis(milliseconds);
        let spent = latest * (count as u32 - 1);
        let answers = Answers { squares: SquareSet::default(), alternatives, count, latest, spent };
        let repeats = |asks| asker.should_repeat(&answers, asks);

        assert_eq!(repeats(Asks::AtLeast(1)), expected, "{count} of {milliseconds} ms");
        assert_eq!(repeats(Asks::AtLeast(3)), expected || (count < 3 && alternatives > 0));
        assert_eq!(repeats(Asks::Exactly(2)), count < 2);
    }
}
