//! Choosing the players and the board.

use tictactoe_core::{Mark, Rules};
use tictactoe_match::{Action, Settings, Setup};

use crate::common::*;

fn described(settings: &Settings) -> String {
    let [x, o] = [Mark::X, Mark::O].map(|mark| settings.describe(mark));
    format!("{x}, {o}, {}", settings.first)
}

#[test]
fn the_line_follows_the_size_until_one_is_chosen_that_fits() {
    let mut setup = Setup::of(&Settings::default());
    for (side, chosen, line) in [(15, None, 5), (4, None, 4), (15, Some(7), 7), (3, Some(7), 3)] {
        setup.width = side;
        setup.height = side;
        setup.line = chosen;
        assert_eq!(Ok(setup.settings().rules), Rules::new(side, side, line));
    }
}

#[test]
fn a_large_board_brings_its_usual_opponent_unless_one_was_chosen() {
    for (before, after) in [("hard", "medium"), ("easy", "easy")] {
        let mut setup = Setup::of(between("human", before).current().settings());
        setup.width = 15;
        assert_eq!(setup.settings().o.player.to_string(), after);
    }
}

#[test]
fn two_people_take_turns_to_start_and_a_person_goes_before_the_computer() {
    for (x, o, first) in [
        ("human", "human", "alternate"),
        ("human", "easy", "X"),
        ("easy", "human", "O"),
        ("easy", "easy", "X"),
    ] {
        let mut setup = Setup::of(&Settings::default());
        setup.players = [x.parse().ok(), o.parse().ok()];
        assert_eq!(setup.settings().first.to_string(), first);
    }
}

#[test]
fn a_name_passes_to_another_opponent_only_of_its_own_kind() {
    let mut setup = Setup::of(&Settings::default());
    setup.names = ["Ada".into(), "Hal".into()];
    let mut controller = with(setup.settings());
    for (opponent, expected) in [
        ("impossible", "Ada, Hal (impossible), X"),
        ("friend", "Ada, Player O, alternate"),
        ("easy", "Ada, Computer (easy), X"),
    ] {
        act(&mut controller, opponent);
        assert_eq!(described(controller.current().settings()), expected);
    }
}

#[test]
fn choosing_an_opponent_keeps_a_persons_mark_and_seats_one_who_was_watching() {
    for (x, o, expected) in [
        ("easy", "human", "Computer (expert), Player, X"),
        ("easy", "hard", "Player, Computer (expert), X"),
    ] {
        let mut controller = between(x, o);
        act(&mut controller, "expert");
        assert_eq!(described(controller.current().settings()), expected);
    }
}

#[test]
fn a_new_name_keeps_the_match_and_any_other_change_starts_one() {
    let mut controller = two_people("b2");
    let mut setup = Setup::of(controller.current().settings());
    setup.names[1] = "Grace".into();
    controller.apply(Action::Adopt(setup.settings())).unwrap();
    assert_eq!(controller.status().to_string(), "Grace to move");
    assert_eq!(rows(&controller)[0].current(), controller.current());

    setup.width = 4;
    controller.apply(Action::Adopt(setup.settings())).unwrap();
    assert_eq!(moves(&controller), "");
    assert_eq!(notices(&mut controller), "The match that you left is kept for later.");
}
