//! The rules of a match: turns, undo, score and settings.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe_core::{Board, Cancel, Dice, Mark, Outcome, Rules, Square, SquareSet};
use tictactoe_match::{First, Level, Match, Name, NamedBoard, Player, Session, Settings, Size};

fn session(x: &str, o: &str, first: &str) -> Session {
    let mut settings = Settings::default();
    (settings.x.player, settings.o.player) = (x.parse().unwrap(), o.parse().unwrap());
    settings.first = first.parse().unwrap();
    Session::new(Match::new(settings), Dice::seeded(1))
}

fn play(session: &mut Session, moves: &str) {
    for word in moves.split_whitespace() {
        session.play(Rules::CLASSIC.parse_square(word).unwrap()).unwrap();
    }
}

#[test]
fn undo_goes_back_to_a_persons_turn() {
    for (x, o, first, moves, left) in [
        ("human", "human", "x", "1 2 3", Some("a1 b1")),
        ("human", "hard", "x", "1 2 3 4", Some("a1 b1")),
        ("human", "hard", "x", "1 4 2 5 3", Some("a1 a2 b1 b2")),
        ("human", "hard", "o", "1 2 3", Some("a1")),
        ("human", "hard", "o", "1", None),
        ("human", "human", "x", "", None),
        ("easy", "hard", "x", "1 2 3", None),
    ] {
        let mut session = session(x, o, first);
        play(&mut session, moves);
        let before = session.current().game().to_string();
        assert_eq!(session.undo().is_ok(), left.is_some());
        assert_eq!(session.current().game().to_string(), left.unwrap_or(&before));
        assert_eq!(session.current().score().games(), 0);
    }
}

#[test]
fn the_start_alternates_after_finished_games_only() {
    let mut session = session("human", "human", "alternate");
    let starters = ["1 4 2 5 3", "5", "1 4 2 5 3", ""].map(|moves| {
        let first = session.current().board().first();
        play(&mut session, moves);
        session.new_game();
        first
    });
    assert_eq!(starters, [Mark::X, Mark::O, Mark::O, Mark::X]);
    assert_eq!((session.current().game_count(), session.current().score().o_wins), (4, 1));
}

#[test]
fn the_computer_moves_only_on_its_turn_of_an_unfinished_game() {
    let mut session = session("human", "easy", "alternate");
    assert_eq!(session.current().computer_to_move(), None);
    play(&mut session, "1 4 2 5 3");
    assert_eq!(session.current().computer_to_move(), None);
    session.new_game();
    assert_eq!(session.current().computer_to_move(), Some(Level::Easy));
}

#[test]
fn the_computer_plays_what_its_strategy_chooses() {
    struct Last;
    impl tictactoe_core::Strategy for Last {
        fn candidates(&mut self, board: &Board) -> SquareSet {
            board.legal_moves()
        }
        fn choose(&mut self, board: &Board, _: &mut Dice) -> Option<Square> {
            board.legal_moves().iter().last()
        }
    }
    let mut session = session("easy", "easy", "x");
    while session.play_by(Last).is_some() {}
    assert_eq!(session.current().game().to_string(), "c3 b3 a3 c2 b2 a2 c1");
}

#[test]
fn the_named_boards_are_what_they_say() {
    let boards = NamedBoard::ALL.iter().map(|board| (board.to_string(), Ok(board.rules())));
    assert!(boards.eq([
        ("3x3, three in a row".to_owned(), Rules::new(3, 3, 3)),
        ("4x4, four in a row".to_owned(), Rules::new(4, 4, 4)),
        ("15x15, five in a row".to_owned(), Rules::new(15, 15, 5)),
    ]));
}

#[test]
fn default_names_tell_the_sides_apart() {
    for (x, o, names) in [
        ("human", "hard", ["Player", "Computer"]),
        ("human", "human", ["Player X", "Player O"]),
        ("easy", "hard", ["Computer X", "Computer O"]),
    ] {
        let session = session(x, o, "x");
        assert_eq!([Mark::X, Mark::O].map(|mark| session.current().settings().name(mark)), names);
    }
}

#[test]
fn only_names_can_change_within_a_match() {
    let settings = |x, o, first| session(x, o, first).current().settings().clone();
    let (usual, mut renamed) = (Settings::default(), Settings::default());
    renamed.seat_mut(Mark::O).name = "Deep Thought".parse().ok();
    let mut playing = session("human", "hard", "x");
    playing.rename(Mark::O, renamed.o.name.clone());
    assert_eq!(playing.current().settings().name(Mark::O), "Deep Thought");
    assert!(usual.goes_on_as(&renamed) && !usual.goes_on_as(&settings("human", "easy", "x")));

    let sides = [("human", "easy"), ("easy", "human"), ("easy", "easy"), ("human", "human")];
    let computers = sides.map(|(x, o)| settings(x, o, "x").lone_computer());
    assert_eq!(computers, [Some(Mark::O), Some(Mark::X), None, None]);
}

#[test]
fn a_named_level_is_a_simple_strategy_up_to_16_squares_and_a_skill_above() {
    let small: Board = "X.../.O../..X./....".parse().unwrap();
    let large: Board = "X..../.O.../..X../...../.....".parse().unwrap();
    let chances =
        |level: &str, board| level.parse::<Level>().unwrap().strategy(Cancel::new()).chances(board);
    for (name, simple, skill) in [
        ("easy", "random", "2"),
        ("medium", "block", "4"),
        ("hard", "winblock", "6"),
        ("expert", "heuristic", "8"),
    ] {
        assert_eq!(chances(name, &small), chances(simple, &small));
        assert_eq!(chances(name, &large), chances(skill, &large));
        assert_ne!(chances(name, &large), chances(simple, &large));
    }
}

#[test]
fn words_are_read_in_any_case_and_refused_with_advice() {
    for word in ["easy", "Impossible", "1", "9", "Random", "BLOCK", "winblock", "search"] {
        assert_eq!(word.parse::<Player>().unwrap().to_string(), word.to_lowercase());
    }
    assert_eq!(["win-block", "10"].map(str::parse), [Ok(Level::WinBlock), Ok(Level::Impossible)]);
    assert_eq!("Level 7".parse::<Level>().unwrap().to_string(), "7");
    assert!("0".parse::<Level>().is_err() && "11".parse::<Level>().is_err());
    assert!(Level::Medium.description(Rules::sized(4, 4).unwrap()).starts_with("blocks"));
    assert!(Level::Medium.description(Rules::sized(6, 3).unwrap()).starts_with("level 4"));
    assert!("human".parse::<Level>().unwrap_err().to_string().contains("choose easy, medium"));
    assert_eq!("Alternate".parse(), Ok(First::Alternate));
    assert!("both".parse::<First>().is_err());

    for (text, size) in [("4", "4x4"), ("4x5", "4x5"), ("4X5", "4x5"), ("4 × 5", "4x5")] {
        assert_eq!(text.parse::<Size>().unwrap().to_string(), size);
    }
    for text in ["0", "21x3", "x", "3x3x3", "-1"] {
        assert!(text.parse::<Size>().unwrap_err().to_string().contains("1 to 20"));
    }
    assert_eq!("\"李\"\x1b\u{202e}x\n".parse::<Name>().unwrap().to_string(), "\"李\"  x");
    assert!("李".repeat(40).parse::<Name>().is_ok() && " ".parse::<Name>().is_err());
}

#[derive(Debug, Clone)]
enum Command {
    Play(usize),
    Undo,
    New,
    Rename(Mark, String),
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let mark = || prop::sample::select(&[Mark::X, Mark::O][..]);
    let command = prop_oneof![
        20 => (1..=9_usize).prop_map(Command::Play),
        2 => Just(Command::Undo),
        2 => Just(Command::New),
        1 => (mark(), "(?s).{0,8}|Player").prop_map(|(mark, name)| Command::Rename(mark, name)),
    ];
    prop::collection::vec(command, 0..50)
}

fn settings() -> impl Strategy<Value = Settings> {
    let word = |words: &'static [&str]| prop::sample::select(words);
    let player = || word(&["human", "easy"]);
    (word(&["3", "2x3", "4x2"]), 2..=3_usize, word(&["x", "o", "alternate"]), player(), player())
        .prop_map(|(size, line, first, x, o)| {
            let mut settings = session(x, o, first).current().settings().clone();
            settings.rules = size.parse::<Size>().unwrap().rules(Some(line)).unwrap();
            settings
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn the_score_and_the_file_always_agree_with_the_games(settings in settings(), commands in commands()) {
        let folder = tempfile::tempdir().unwrap();
        let (path, rules) = (folder.path().join("match.toml"), settings.rules);
        let mut session = Session::new(Match::new(settings), Dice::seeded(1));
        session.save_as(&path).unwrap();
        // The results of the games before the present one, kept by hand.
        let mut earlier = Vec::new();

        for command in commands {
            if matches!(command, Command::New) {
                earlier.extend(session.current().board().outcome());
            }
            match command {
                Command::Play(n) => _ = rules.parse_square(&n.to_string()).map(|square| session.play(square)),
                Command::Undo => _ = session.undo(),
                Command::New => session.new_game(),
                Command::Rename(mark, name) => session.rename(mark, name.parse().ok()),
            }
            let current = session.current();
            let results: Vec<_> = earlier.iter().copied().chain(current.board().outcome()).collect();
            prop_assert!(current.games().filter_map(|game| game.board().outcome()).eq(results.clone()));
            let count = |outcome| results.iter().filter(|&&result| result == outcome).count();
            let score = current.score();
            let outcomes = [Outcome::Win(Mark::X), Outcome::Draw, Outcome::Win(Mark::O)];
            prop_assert_eq!([score.x_wins, score.draws, score.o_wins], outcomes.map(count));
            let reopened = Session::open(&path, Dice::new()).unwrap();
            prop_assert_eq!(reopened.current(), current);
        }
    }
}
