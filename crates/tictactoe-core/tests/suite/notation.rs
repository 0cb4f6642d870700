//! Squares, boards and lists of moves as people write them.

use crate::common::*;
use proptest::prelude::*;
use tictactoe_core::{Board, Game, Mark, ParseMovesError, Rules, Square};

#[test]
fn a_square_may_be_typed_in_many_ways() {
    for text in [
        "6",
        " 6 ",
        "06",
        "6.",
        "c2",
        "C2",
        "2c",
        "c 2",
        "2 3",
        "2\t3",
        "2,3",
        "2, 3",
        "(2, 3)",
        "[2, 3]",
        "６",
        "ｃ２",
        "２，３",
        "6\r\n",
        "\u{feff}6",
    ] {
        assert_eq!(Rules::CLASSIC.parse_square(text), "c2".parse(), "{text:?}");
    }
}

#[test]
fn a_refused_square_says_what_would_work() {
    for (texts, advice) in [
        (
            &["0", "10", "-1", "d1", "a4", "a0", "z9", "4 1", "99999999999999999999"][..],
            "1 to 9, or a1 to c3",
        ),
        (&["0 0", "0,2", "2 0"], "count from 1"),
        (
            &["abc", "5x5", "1 2 3", "2.5", "\u{fffd}", "", "-", "(2, 3]", "b", "1-2"],
            "looks like b2",
        ),
        (&["\x1b[2J"], r"\u{1b}[2J"),
        (&["abcdefghijklmnopqrstuvwxyz"], "\"abcdefghijklmnopqrstuvwx...\""),
    ] {
        for text in texts {
            let message = Rules::CLASSIC.parse_square(text).unwrap_err().to_string();
            assert!(message.contains(advice), "{text:?}: {message}");
        }
    }
    for text in ["5", "2 3", "u1", "a21", "a0", ""] {
        assert!(text.parse::<Square>().unwrap_err().to_string().contains("a1 to t20"));
    }
}

#[test]
fn printing_honours_width() {
    let square = Square::new(8, 9).unwrap();
    assert_eq!(format!("{square:>5}|{:<2}|{square:?}", Mark::O), "  i10|O |i10");
    assert_eq!(format!("{:>6}", squares("b2 a1")), " a1 b2");
    assert_eq!(format!("{:?} {:?}", squares("b2 a1"), board("X./..")), "{a1, b2} Board(X./..)");
}

#[test]
fn a_drawing_has_labels_and_parses_back_at_every_size() {
    let drawing = format!("{:#}", board("XO../.... line=3 first=O"));
    assert_eq!(drawing, "  a b c d\n1 X O . .\n2 . . . .\nline=3 first=O");
    for width in 1..=20 {
        for height in 1..=20 {
            let empty = Board::with_rules(Rules::sized(width, height).unwrap(), Mark::O);
            let marked = after(&empty, Square::new(width - 1, 0).unwrap());
            assert_eq!(board(&format!("{empty:#}")), empty);
            assert_eq!(board(&format!("{marked:#}")), marked);
        }
    }
}

#[test]
fn x_moved_first_unless_only_o_can_have() {
    for (text, first) in
        [("XO./.../...", Mark::X), ("O../.../...", Mark::O), ("XXX/OO./..O", Mark::O)]
    {
        assert_eq!((board(text).first(), board(text).to_string()), (first, text.to_owned()));
    }
}

#[test]
fn exactly_the_positions_that_play_reaches_are_accepted() {
    for (rules, first) in [(Rules::CLASSIC, Mark::X), (Rules::new(3, 3, 2).unwrap(), Mark::O)] {
        let parse = |code: usize| {
            let signs: String =
                (0..9).map(|i| ['.', 'X', 'O'][code / 3_usize.pow(i) % 3]).collect();
            format!("{signs} line={} first={first}", rules.line()).parse().ok()
        };
        let accepted: Vec<Board> = (0..3_usize.pow(9)).filter_map(parse).collect();
        let reached = all_positions(Board::with_rules(rules, first));
        assert!(reached.len() > 100);
        assert_eq!(accepted.len(), reached.len());
        assert!(accepted.iter().all(|board| reached.contains(board)));
    }
}

fn gomoku(moves: &str) -> Result<String, ParseMovesError> {
    Ok(Game::parse(Rules::sized(15, 15).unwrap(), Mark::X, moves)?.to_string())
}

#[test]
fn moves_may_be_run_together_or_joined() {
    for moves in ["h8h9i10i9", "h8_h9_i10_i9", "H8-H9-I10-I9\n", "h8-h9, i10i9", "113-128-144-129"]
    {
        assert_eq!(gomoku(moves).unwrap(), "h8 h9 i10 i9", "{moves}");
    }
    for moves in ["2-3", "2-3 1-1", "1-b2 2-c1", "h8h", "h8--h9", "8h9h"] {
        assert!(gomoku(moves).unwrap_err().to_string().contains("is not a square"), "{moves}");
    }
    assert!(gomoku("h8h9h8").unwrap_err().to_string().starts_with("move 3: h8 is taken"));
}

#[test]
fn move_numbers_are_left_out_where_every_move_is_a_name() {
    assert_eq!(gomoku("1. h8 h9 2. i9 g7 3. i8").unwrap(), "h8 h9 i9 g7 i8");
    for moves in [
        "1.\tb2 2.\tc1 3.\na3",
        "[ 1. b2 c1 2. a3 ]",
        "1.b2 2.c1 3.a3",
        "1) b2c1 2) a3",
        "1: b2-c1 2: a3",
        "0. b2 1. c1 2. a3",
        "1\tb2\n2\tc1\n3\ta3",
        "1 b2 c1 2 a3",
        "1, b2, c1\r\n2, a3\r\n",
        "1.,b2\n2.,c1\n3.,a3",
    ] {
        assert_eq!(gomoku(moves).unwrap(), "b2 c1 a3", "{moves:?}");
    }
}

#[test]
fn move_numbers_are_never_taken_for_squares() {
    for moves in [
        "\u{feff}1.\u{a0}5 2.\u{a0}9",
        "1. b2 5 2. c1",
        "1. 2 b2",
        "1. b2 2",
        "7. b2 c1 8. a3 c3",
        "1\t5\n2\t9\n",
        "1,5,9\n2,3,7",
    ] {
        assert_eq!(gomoku(moves), Err(ParseMovesError::Numbered), "{moves:?}");
    }
    for (moves, meaning) in [
        ("1 5 2 9", "a1 e1 b1 i1"),
        ("1 b2", "a1 b2"),
        ("5. 1. 6. 2.", "e1 a1 f1 b1"),
        ("1.\t5.", "a1 e1"),
        ("1.,4.,2.,6.", "a1 d1 b1 f1"),
        ("1.\n3.\n2.\n9.", "a1 c1 b1 i1"),
        ("1., 9, b2", "a1 i1 b2"),
        ("7., b3, 8, c3", "g1 b3 h1 c3"),
    ] {
        assert_eq!(gomoku(moves).unwrap(), meaning);
    }
}

#[test]
fn numbers_in_twos_are_never_taken_for_two_squares() {
    let parse = |moves| Game::parse(Rules::sized(9, 9).unwrap(), Mark::X, moves);
    for moves in ["9,2 7,3", "9,2, 7,3", "[9,2, 7,3,]", "9 2, 7 3", "9, 2\n7, 3\n"] {
        assert_eq!(parse(moves), Err(ParseMovesError::Pairs), "{moves:?}");
    }
    for moves in ["9,2,7,3", "9, 2, 7, 3", "9 2 7 3", "9 2\n7 3", "9,\n2,\n7,\n3,"] {
        assert_eq!(parse(moves).unwrap().to_string(), "i1 b1 g1 c1", "{moves:?}");
    }
}

#[test]
fn only_the_lenient_reader_takes_a_forfeit_or_play_after_a_line() {
    let five = "1,1,0\n1,2,0\n2,1,0\n2,2,0\n3,1,0\n3,2,0\n4,1,0\n4,2,0\n5,1,0";
    let file = |moves: &str| format!("Piskvorky 15x15, 11:11, 0\n{moves}\none.zip\n-1");
    for (moves, legal, cause) in [
        ("8,8,0\n8,9,0\n8,8,0", 2, "move 3: h8 is taken"),
        ("8,8,0\n16,9,0", 1, "off the board"),
        (&format!("{five}\n9,9,0\n9,8,0"), 9, "move 10: the game is over"),
    ] {
        let (game, fault) = Game::parse_piskvork_leniently(&file(moves)).unwrap();
        let fault = fault.unwrap();
        assert_eq!(game.moves().len(), legal);
        assert!(fault.to_string().contains(cause), "{fault}");
        assert_eq!(Game::parse_piskvork(&file(moves)), Err(fault));
    }
    assert_eq!(Game::parse_piskvork_leniently(&file(five)).unwrap().1, None);
    assert!(Game::parse_piskvork_leniently(&file("8,8,0\n8,8,0\n9,9,0")).is_err());
}

#[test]
fn piskvork_moves_in_another_spelling_are_refused() {
    let read = |moves| Game::parse_piskvork(&format!("Piskvorky 15x15, 11:11, 0\n{moves}\n-1"));
    let numbers = ["8;8;0", "8 8 0", "8\t8", "(8, 8)", "8.8.0", "X 8 8"];
    let names = ["h8", "H8,120", "1. h8", "B h8", "h8 h9", "h8h9i8", "B[hh]\nW[hi]\nB[ih]"];
    for moves in numbers.into_iter().chain(names) {
        let first = moves.lines().next().unwrap().to_owned();
        assert_eq!(read(moves), Err(ParseMovesError::PiskvorkLine(first)));
    }
    assert!(read("Yixin18.zip\nAI").unwrap().moves().is_empty());
}

#[test]
fn a_piskvork_game_gives_its_size_and_moves() {
    let text = "Piskvorky 15x15, 8:8, 0\n8,8,0\n8,9,0\n9,8,10\none.zip\ntwo.zip\n-1";
    for text in [text, &format!("\u{feff}{}\r\n1,Freestyle\r\n", text.replace('\n', "\r\n"))] {
        let game = Game::parse_piskvork(text).unwrap();
        assert_eq!(game.to_string(), "h8 h9 i8");
        assert_eq!(game.board().rules(), Rules::new(15, 15, 5).unwrap());
    }
    let wide = Game::parse_piskvork("Piskvorky 20x10, 1:1, 0\n20,3,0").unwrap();
    assert_eq!(wide.to_string(), "t3");

    for (from, to, cause) in [
        ("Piskvorky", "{", "begins with a line like"),
        ("15x15", "40x40", "each side must be 1 to 20"),
        ("8,9,0", "oops", "\"oops\" is not a move"),
        ("9,8,10", "9,8", "\"9,8\" is not a move"),
        ("8,9,0", "8,8,0", "move 2: h8 is taken"),
        ("8,9,0", "16,9,0", "off the board"),
        ("8,9,0", "0,9,0", "count from 1"),
    ] {
        let message = Game::parse_piskvork(&text.replace(from, to)).unwrap_err().to_string();
        assert!(message.contains(cause), "{to}: {message}");
    }
}

#[test]
fn a_refused_list_of_moves_names_the_move() {
    let refusal = |moves| Game::parse(Rules::CLASSIC, Mark::X, moves).unwrap_err().to_string();
    assert!(refusal("5, 1,, B2").starts_with("move 3: b2 is taken by X"));
    assert!(refusal("1. 5 2. 3").contains("leave out the move numbers"));
    assert!(refusal("1. b2 zz").starts_with("move 2: \"zz\" is not a square"));
    assert!(refusal("[5, 1, 5.]").starts_with("move 3: b2 is taken"));
    assert!(refusal("2,3 1,2").contains("one square or two"));
    assert!(refusal("2,3 1,b1").starts_with("move 4: b1 is taken"));
    assert!(refusal("2,2").starts_with("move 2: b1 is taken"));
    let twice = Game::from_moves(Rules::CLASSIC, Mark::X, [Square::new(1, 1).unwrap(); 2]);
    assert!(twice.unwrap_err().to_string().starts_with("b2 is taken"));
    assert_eq!(refusal("5 x"), "move 2: \"x\" is not a square; a list of moves looks like b2 c1");
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn boards_and_games_round_trip(game in games()) {
        let (rules, first) = (game.board().rules(), game.board().first());
        prop_assert_eq!(&board(&game.board().to_string()), game.board());
        prop_assert_eq!(&board(&format!("{:#}", game.board())), game.board());
        prop_assert_eq!(Game::parse(rules, first, &game.to_string()), Ok(game));
    }

    #[test]
    fn squares_round_trip_by_name_and_number(rules in rules_up_to(20), column in 0..20_usize, row in 0..20_usize) {
        let square = Square::new(column, row).unwrap();
        prop_assert_eq!(square.to_string().parse(), Ok(square));
        let on_board = column < rules.width() && row < rules.height();
        prop_assert_eq!(rules.parse_square(&square.to_string()).is_ok(), on_board);
        let by_number = rules.number(square).map(|number| rules.parse_square(&number.to_string()));
        prop_assert_eq!(by_number, on_board.then_some(Ok(square)));
    }

    #[test]
    fn any_text_parses_or_gets_a_printable_error(
        text in prop_oneof![r"[XO./|\n\t ,'\[\]019a=-]{0,30}", r"[XO|\n -]{0,30}", "(?s).{0,12}"],
    ) {
        let errors = [
            text.parse::<Board>().err().map(|error| error.to_string()),
            text.parse::<Square>().err().map(|error| error.to_string()),
            text.parse::<Mark>().err().map(|error| error.to_string()),
            Game::parse(Rules::CLASSIC, Mark::X, &text).err().map(|error| error.to_string()),
            Game::parse_piskvork(&format!("Piskvorky 3x3\n{text}")).err().map(|error| error.to_string()),
        ];
        prop_assert!(errors.iter().flatten().all(|message| !message.contains(char::is_control)));
    }
}
