//! The audit and the arena, against counts and odds from a plain model of each strategy.

use std::collections::HashSet;

use crate::common::*;
use tictactoe_core::Mark::{O, X};
use tictactoe_core::{
    ArenaError, Audit, AuditError, Block, Board, Bot, BotError, Dice, Fault, Heuristic, Outcome,
    Random, Rules, Search, Solver, SquareSet, Strategy, Tally, Verdict, WinBlock, audit, audit_as,
    odds, play_out,
};

struct Scripted<F>(F);

impl<F: FnMut(&Board) -> Result<SquareSet, BotError>> Bot for Scripted<F> {
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError> {
        self.0(board)
    }
}

fn audit_of(bot: impl FnMut(&Board) -> Result<SquareSet, BotError>) -> Audit {
    audit(&mut Scripted(bot), Rules::CLASSIC, X).unwrap()
}

/// Perfect play, but for this answer in one position.
fn perfect_except(position: &str, answer: Result<SquareSet, BotError>) -> Audit {
    let (position, mut search) = (board(position), Search::new());
    audit_of(|board| if *board == position { answer.clone() } else { search.answer(board) })
}

fn counts(audit: &Audit) -> [usize; 5] {
    [audit.illegal, audit.no_answer, audit.missed_wins, audit.missed_blocks, audit.mistakes]
}

#[test]
fn the_simple_strategies_have_their_known_faults() {
    let known: [(&mut dyn Strategy, _, _); _] = [
        (&mut Random, [0, 0, 2112, 1348, 3191], [Some(6), Some(5)]),
        (&mut Block, [0, 0, 1588, 0, 1503], [Some(8), Some(7)]),
        (&mut WinBlock, [0, 0, 0, 0, 467], [Some(8), Some(7)]),
        (&mut Heuristic, [0, 0, 0, 0, 226], [None, Some(7)]),
    ];
    for (strategy, faults, lengths) in known {
        for first in [X, O] {
            let report = audit(strategy, Rules::CLASSIC, first).unwrap();
            assert_eq!((report.verdict, report.positions), (Verdict::Beatable, 4520));
            assert_eq!((counts(&report), report.only_faulty_side()), (faults, None));
            for (mark, game) in [(X, &report.loses_as_x), (O, &report.loses_as_o)] {
                let length = game.as_ref().map(|game| game.moves().len());
                assert_eq!(length, lengths[usize::from(mark != first)]);
                let Some(game) = game else { continue };
                assert_eq!(game.board().outcome(), Some(Outcome::Win(mark.opponent())));
                for (board, &square) in game.positions().zip(game.moves()) {
                    assert!(board.turn() != mark || strategy.candidates(&board).contains(square));
                }
            }
        }
    }
}

#[test]
fn a_slower_win_is_no_mistake_and_each_position_is_asked_once() {
    let mut asked = HashSet::new();
    let report = audit_of(|board| {
        assert!(asked.insert(board.clone()) && board.outcome().is_none());
        let solution = Solver::new().solve_each(board).unwrap();
        Ok(solution
            .each
            .into_iter()
            .filter(|&(_, v)| v == solution.value)
            .map(|(s, _)| s)
            .collect())
    });
    assert_eq!((report.verdict, asked.len()), (Verdict::Optimal, 4520));
    assert!(report.missed_wins > 0 && report.require(Verdict::Optimal).is_ok());
    let text = report.to_string();
    assert!(text.contains("That is no fault") && !text.contains("missed"), "{text}");
}

#[test]
fn one_wrong_answer_sets_the_verdict() {
    let failure = || Err(BotError::NoAnswer("it hung".into()));
    for (position, answer, verdict, faults) in [
        ("XO./.../...", Ok(squares("c1")), Verdict::Unbeatable, [0, 0, 0, 0, 1]),
        ("X../.../...", Ok(squares("b2 c3")), Verdict::Beatable, [0, 0, 0, 0, 1]),
        ("XX./OO./...", Ok(squares("c1 a1 a3")), Verdict::Broken, [1, 0, 0, 0, 0]),
        ("XX./OO./...", Ok(squares("t20")), Verdict::Broken, [1, 0, 0, 0, 0]),
        ("XX./.O./...", Ok(squares("")), Verdict::Broken, [0, 1, 0, 0, 0]),
        ("XX./.O./...", failure(), Verdict::Broken, [0, 1, 0, 0, 0]),
    ] {
        let report = perfect_except(position, answer);
        assert_eq!((report.verdict, counts(&report)), (verdict, faults), "{report}");
        assert_eq!(report.examples[0].board, board(position));
        assert_eq!(report.only_faulty_side(), Some(board(position).turn()));
        assert_eq!(report.loses_as_o.is_some(), verdict == Verdict::Beatable);
    }
}

#[test]
fn a_game_lost_from_the_start_does_not_make_a_bot_beatable() {
    let report = audit(&mut Search::new(), Rules::new(4, 3, 3).unwrap(), X).unwrap();
    assert_eq!((report.verdict, report.loses_as_x.is_some()), (Verdict::Optimal, false));
    assert!(report.to_string().contains("that side is lost from the start"));
}

#[test]
fn only_three_failures_in_a_row_stop_the_audit() {
    for (failing, positions) in [(2, 4520), (3, 3)] {
        let mut asked = 0;
        let report = audit_of(|board| {
            asked += 1;
            if (asked - 1) % 3 < failing {
                Err(BotError::NoAnswer("no".into()))
            } else {
                Random.answer(board)
            }
        });
        assert_eq!((report.positions, report.stopped_early), (positions, positions == 3));
    }
    assert_eq!(audit_of(|_| Ok(SquareSet::new())).no_answer, 4520);
}

#[test]
fn five_timeouts_in_all_stop_the_audit() {
    let (mut asked, mut search) = (0, Search::new());
    let report = audit_of(|board| {
        asked += 1;
        if asked % 2 == 0 { Err(BotError::TimedOut("late".into())) } else { search.answer(board) }
    });
    assert_eq!((report.positions, report.no_answer, report.timeouts), (10, 5, 5));
    assert!(report.stopped_early && report.to_string().contains("after five timeouts"));
    assert!(report.to_string().starts_with("Verdict: broken. The bot was only slow"));
}

#[test]
fn a_timeout_hides_no_worse_fault() {
    for (other, headline, detail) in [
        (Ok(squares("c3")), "makes mistakes", "may play c3"),
        (Ok(squares("a1")), "makes illegal moves", "a1 is taken"),
        (Err(BotError::NoAnswer("it crashed".into())), "does not always answer", "it crashed"),
    ] {
        let (position, mut search) = (board("X../.../..."), Search::new());
        let report = audit_of(|board| match board {
            _ if *board == Board::new() => Err(BotError::TimedOut("late".into())),
            _ if *board == position => other.clone(),
            _ => search.answer(board),
        });
        assert_eq!((report.timeouts, report.is_only_slow()), (1, false), "{report}");
        let text = report.to_string();
        assert!(text.starts_with(&format!("Verdict: broken. The bot {headline}")), "{text}");
        let (before_detail, _) = text.split_once(detail).expect(&text);
        assert!(!before_detail.contains("failed: late"), "{text}");
    }
    assert!(!perfect_except(".../.../...", Ok(squares("b2"))).is_only_slow());
}

#[test]
fn the_audits_of_the_two_sides_add_up_to_the_whole() {
    for first in [X, O] {
        let [x, o] = [X, O].map(|side| {
            let mut bot = Scripted(|board: &Board| {
                assert_eq!(board.turn(), side);
                Heuristic.answer(board)
            });
            audit_as(&mut bot, Rules::CLASSIC, first, side).unwrap()
        });
        let whole = audit(&mut Heuristic, Rules::CLASSIC, first).unwrap();
        assert_eq!((x.positions + o.positions, x.mistakes + o.mistakes), (4520, 226));
        assert_eq!([&x.loses_as_x, &o.loses_as_o], [&whole.loses_as_x, &whole.loses_as_o]);
        assert_eq!([&x.loses_as_o, &o.loses_as_x], [&None, &None]);
        let verdicts = if first == X { [x.verdict, o.verdict] } else { [o.verdict, x.verdict] };
        assert_eq!(verdicts, [Verdict::Unbeatable, Verdict::Beatable]);
    }
}

#[test]
fn the_report_shows_the_simplest_example_of_each_fault() {
    let report = audit(&mut Random, Rules::CLASSIC, X).unwrap();
    let examples = report.examples.iter().map(|e| (e.fault, 9 - e.board.legal_moves().len()));
    assert!(examples.eq([(Fault::MissedWin, 4), (Fault::MissedBlock, 3), (Fault::Mistake, 1)]));

    let text = format!("{:?}", report.require(Verdict::Unbeatable).unwrap_err());
    assert!(text.starts_with("FellShort(Verdict: beatable."));
    assert!(
        text.contains("   1 X . .\n   2 . . .\n") && text.contains("Best play is b2."),
        "{text}"
    );
    assert!(
        text.contains(&format!("As O it can lose in 5 moves: {}\n", report.loses_as_o.unwrap()))
    );
    assert!(!text.contains("tictactoe") && !text.contains("--"), "{text}");
}

#[test]
fn an_audit_serializes_with_the_commands_fields() {
    let report = perfect_except("X../.../...", Err(BotError::TimedOut("late".into())));
    let expected = serde_json::json!({
        "verdict": "broken", "positions": 4520, "illegal": 0, "no_answer": 1, "timeouts": 1,
        "missed_wins": 0, "missed_blocks": 0, "mistakes": 0, "loses_as_x": null, "loses_as_o": null,
        "examples": [
            { "fault": "no_answer", "board": "X../.../...", "played": null, "right": "b2", "reason": "late" }
        ],
        "stopped_early": false, "only_slow": true,
    });
    assert_eq!(serde_json::to_value(report).unwrap(), expected);
}

#[test]
fn large_boards_are_refused() {
    let rules = Rules::new(17, 1, 3).unwrap();
    assert_eq!(audit(&mut Random, rules, X), Err(AuditError::TooLarge(rules)));
    let rules = Rules::new(13, 1, 3).unwrap();
    assert_eq!(odds(&mut Random, &mut Random, rules, X), Err(ArenaError::TooLarge(rules)));
}

#[test]
fn exact_odds_are_the_known_fractions() {
    let known: [(&mut dyn Strategy, &mut dyn Strategy, _); _] = [
        (&mut Random, &mut Random, [737.0 / 1260.0, 8.0 / 63.0, 121.0 / 420.0]),
        (&mut Random, &mut WinBlock, [691.0 / 11340.0, 1357.0 / 5670.0, 529.0 / 756.0]),
        (&mut Block, &mut Block, [347.0 / 1680.0, 97.0 / 140.0, 169.0 / 1680.0]),
        (&mut WinBlock, &mut WinBlock, [1177.0 / 3780.0, 139.0 / 270.0, 73.0 / 420.0]),
        (&mut WinBlock, &mut Heuristic, [2.0 / 21.0, 247.0 / 315.0, 38.0 / 315.0]),
        (&mut Heuristic, &mut Random, [179.0 / 192.0, 13.0 / 192.0, 0.0]),
    ];
    for (x, o, expected) in known {
        let exact = odds(x, o, Rules::CLASSIC, X).unwrap();
        let mut dice = Dice::seeded(1);
        let games = (0..4000).map(|_| play_out(x, o, Rules::CLASSIC, X, &mut dice).unwrap());
        let sampled = games.collect::<Tally>().odds();
        for (found, tolerance) in [(exact, 1e-12), (sampled, 0.03)] {
            let found = [found.x_wins, found.draws, found.o_wins];
            assert!(
                found.iter().zip(expected).all(|(a, b)| (a - b).abs() < tolerance),
                "{found:?}"
            );
        }
    }
}

#[test]
fn an_illegal_move_in_the_arena_names_the_side_and_the_position() {
    let [mut x, mut o] = [(); 2].map(|()| Scripted(|_: &Board| Ok(squares("b2"))));
    let error = odds(&mut x, &mut o, Rules::CLASSIC, X).unwrap_err();
    assert!(error.to_string().starts_with("O failed on .../.X./...: b2 is taken by X"));
    assert_eq!(play_out(&mut x, &mut o, Rules::CLASSIC, X, &mut Dice::new()), Err(error));
}

#[test]
fn intervals_are_wilsons() {
    let tally = Tally { x_wins: 81, draws: 182, o_wins: 0 };
    for (tally, outcome, expected) in [
        (tally, Outcome::Win(X), "0.2553..=0.3662"),
        (tally, Outcome::Win(O), "0.0000..=0.0144"),
        (Tally::default(), Outcome::Draw, "0.0000..=1.0000"),
    ] {
        assert_eq!(format!("{:.4?}", tally.interval(outcome)), expected);
    }
}
