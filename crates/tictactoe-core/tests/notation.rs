//! Squares, boards and lists of moves as people write them.

mod common;

use common::*;
use proptest::prelude::*;
use tictactoe_core::{Board, Game, Mark, Rules, Square};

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
fn a_board_may_be_pasted_in_many_ways() {
    for text in [
        "xo_/_x_/__o",
        "XO-/-X-/--O",
        "XO. / .X. / ..O",
        "XO./.X./..O/",
        "XO./.X./..O  FIRST=x line=3\n",
        "XO..X...O",
        "XO  X   O",
        "XO. .X. ..O",
        "X O . . X . . . O",
        "XO.\n.X.\n..O\n",
        "\u{feff}\n \n  XO.\n  .X. \n  ..O\n\n",
        "X O .\n. X .\n. . O",
        "X\tO\t.\n.\tX\t.\n.\t.\tO",
        "X,O,.\n.,X,.\n.,.,O",
        "X, O, .,\n., X, .,\n., ., O,",
        "X,O,\n,X,\n,,O",
        "\"X\";\"O\";\"\"\n\"\";\"X\";\"\"\n\"\";\"\";\"O\"",
        "X\tO\t\n\tX\t\n\t\tO",
        "XO \n X \n  O",
        "XO \n X \n  O\nline=3",
        "X|O| \n-+-+-\n |X| \n | |O",
        "X|O|\n-----\n |X|\n-----\n | |O",
        "X|O| \n-|-|-\n |X| \n-|-|-\n | |O",
        " X | O | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 |(O)",
        "+---+---+---+\n| X | O |   |\n|   | X |   |\n|   |   | O |\n+---+---+---+",
        "  | X | O | |\n  |---|:-:|---|\n  | | X | |\n  | | | O |",
        "┌─┬─┬─┐\n│X│O│ │\n├─┼─┼─┤\n│ │X│ │\n├─┼─┼─┤\n│ │ │O│\n└─┴─┴─┘",
        " | |\nX|O|\n | |\n-----\n | |\n |X|\n | |\n-----\n | |\n | |O\n | |",
        "|X|O| |\n|-|-|-|\n| |X| |\n|-|-|-|\n| | |O|",
        "| X | O |   |\n| - | - | - |\n|   | X |   |\n|   |   | O |",
        "X|O|-\n-|-|-\n-|X|-\n-|-|-\n-|-|O",
        " \nXO \n X \n  O\n \n",
        "\t\n\tXO.\n\t.X.\n\t..O",
        "X,O,.\n,X,.\n.,,O",
        "XO./ \n.X./\n..O",
        r#"["X O .", ". X .", ". . O",]"#,
        " |X|O|.| \n |.|X|.| \n |.|.|O| ",
        "X O  \n  X  \n    O",
        "---------\n| X O   |\n|   X   |\n|     O |\n---------",
        "---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------",
        " X | O |   \n___________\n   | X |   \n___________\n   |   | O ",
        "   |   |\n X | O |\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   | O\n   |   |",
        "X O 3\n4 X 6\n7 8 O",
        "XO3/4X6/78O",
        "[['X', 'O', None], [None, 'X', None], [None, None, 'O']]",
        "(('X', 'O', ''), ('', 'X', ''), ('', '', 'O'))",
        "[\n  [\"X\", \"O\", null],\n  [null, \"X\", null],\n  [null, null, \"O\"]\n]",
        "['X', 'O', ' ']\n[' ', 'X', ' ']\n[' ', ' ', 'O']",
        "['X', 'O', None, None, 'X', None, None, None, 'O']",
        r#"["XO ", " X ", "  O"]"#,
    ] {
        for text in [text, &text.replace('\n', "\r\n")] {
            assert_eq!(board(text).to_string(), "XO./.X./..O", "{text:?}");
        }
    }
}

#[test]
fn blanks_dashes_and_bars_are_not_mistaken_for_decoration() {
    for (text, meaning) in [
        ("   \n X \n   ", ".../.X./..."),
        ("\t\t\n\tX\t\n\t\t", ".../.X./..."),
        ("X--\n---\n--O", "X../.../..O"),
        ("X|-|-\n-|-|-\n-|-|O", "X../.../..O"),
        ("X|O|X\n-|-|-\nO|X|O", "XOX/.../OXO"),
        ("-|-\n-|-\n-|-", "../../.."),
        (" | | \n |X| \n | | ", ".../.X./..."),
        (" | |\n |X|\n | |", ".../.X./..."),
        (" | | \n |X| \n | | \n | | ", ".../.X./.../..."),
        (" |X| | \n | | | ", ".X../...."),
        ("|X| | |\n| | | |", "X../..."),
        (" |X| | |\n | | | |", "X../..."),
        ("|   |  \n---------\n  | X |  \n---------\n  |   |", ".../.X./..."),
        (" | |X| | \n | |O| | ", "..X../..O.."),
        ("||\n|X|\n||", ".../.X./..."),
        ("|X||\n| | |", "X./.."),
        ("|       |\n|   X   |\n|       |", ".../.X./..."),
        ("X O X\nO X O\n     ", "XOX/OXO/..."),
        (" |.| \n |X| \n |.| ", ".../.X./..."),
        (" |X\n | \n | \n---\n | \n | \nO| ", ".X/../../../../O."),
        (" | \nX| \n---\n | \n |O", "../X./../.O"),
        ("X|.|.", "X../"),
        ("| |", "./"),
        ("X|-|-\n-|-|-\n-|O|-\n-|-|X", "X../.../.O./..X"),
        ("X|-\n-|-\n-|O\n-|-\n-|X", "X./../.O/../.X"),
        ("         ", ".../.../..."),
        ("X\n", "X/"),
        ("X .\n. .\nO .", "X./../O."),
        ("X.../ line=2", "X.../ line=2"),
        ("[['X', None, None, None]] line=2", "X.../ line=2"),
        ("[None, None, None, None]", "../.."),
        ("1 2 3 4\n5 X 7 8\n9 10 O 12", "..../.X../..O."),
    ] {
        assert_eq!(board(text).to_string(), meaning, "{text:?}");
    }
}

#[test]
fn a_refused_board_names_the_cause() {
    for (text, cause) in [
        ("", "no board"),
        (" \n\n  ", "no board"),
        ("[[ ,  ], [ , X]]", "lacks an item"),
        ("[X, , O, ]", "lacks an item"),
        ("[ ][ ]\n[ ][X]", "lacks an item"),
        ("\n X\n\n", "only where that makes the board square"),
        (" | |X| | \n | |O| | \n | | | | ", "only where that makes the board square"),
        ("X  |   |   ", "only where that makes the board square"),
        ("|   |\n| X |\n|   |", "only where that makes the board square"),
        ("X../.../...\n.../.O./...", "several boards"),
        ("XO.//..O", "row 2 has 0,"),
        ("XO./.X/...", "row 2 has 2, but row 1 has 3"),
        ("XO.X.", "5 squares in one run"),
        ("X0./.../...", "0 could mean O or an empty square"),
        ("X?./.../...", "row 1: \"?\" is not a mark"),
        ("X|*\n | ", "\"*\" is not a mark"),
        ("X O 4\n4 X 6\n7 8 O", "\"4\" is not a mark"),
        ("[['X', 'O'], [None, None]", "do not pair up"),
        ("['X', 'O', None, None] X", "do not pair up"),
        ("['XO', '..]", "do not pair up"),
        (&format!("{}/", ".".repeat(21)), "each side must be 1 to 20"),
        (&format!("X./..{}", "\n".repeat(65_532)), "64 KiB"),
        (".../.../... line=4", "choose 1 to 3"),
        (".../.../... line=two", "\"line=two\""),
        (".../.../... line=2 line=3", "\"line=2\""),
        (".../.../... first=X first=O", "\"first=X\""),
        (".../.../... turn=O", "\"turn=O\""),
        ("XX./.../...", "counts are off: taking turns from X never gives X 2 marks and O 0"),
        ("O../.../... first=X", "counts are off"),
        ("XXX/OOO/...", "both X and O have a line"),
        ("XXX/OO./..O first=X", "O played after X had won"),
        ("XX.XX/O.O.O/..... line=2", "lines of X do not all pass through one last move"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{:?}: {message}", text.get(..40));
    }
    assert_eq!(board(&format!("X./..{}", "\n".repeat(65_531))), board("X./.."));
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
        assert_eq!(accepted.len(), reached.len());
        assert!(accepted.iter().all(|board| reached.contains(board)));
    }
}

#[test]
fn a_refused_list_of_moves_names_the_move() {
    let refusal = |moves| Game::parse(Rules::CLASSIC, Mark::X, moves).unwrap_err().to_string();
    assert!(refusal("5, 1,, B2").starts_with("move 3: b2 is taken by X"));
    assert!(refusal("1. b2 2. c1").contains("leave out the move numbers"));
    assert!(refusal("[5, 1, 5.]").starts_with("move 3: b2 is taken"));
    assert!(refusal("2,3 1,2").contains("one square or two"));
    assert!(refusal("2,3 1,b1").starts_with("move 4: b1 is taken"));
    assert!(refusal("2,2").starts_with("move 2: b1 is taken"));
    let twice = Game::from_moves(Rules::CLASSIC, Mark::X, [Square::new(1, 1).unwrap(); 2]);
    assert!(twice.unwrap_err().to_string().starts_with("b2 is taken"));
    assert!(refusal("5 x").starts_with("move 2: \"x\" is not a square"));
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn boards_and_games_round_trip(game in games()) {
        let (rules, first) = (game.board().rules(), game.board().first());
        prop_assert_eq!(&board(&game.board().to_string()), game.board());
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
        ];
        prop_assert!(errors.iter().flatten().all(|message| !message.contains(char::is_control)));
    }
}
