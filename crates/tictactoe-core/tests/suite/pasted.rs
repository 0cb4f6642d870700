//! Boards as people paste them.

mod drawing;
mod refused;
mod round_trip;

use tictactoe_core::{Board, Mark};

fn board(text: &str) -> Board {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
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
        "  | X O _ |\n  | _ X _ |\n  | _ _ O |",
        " | X O   |\n |   X   |\n |     O |",
        // Labels.
        "\n    a  b  c\n 1  X (O) . \n 2  .  X  . \n 3  .  .  O \n\n",
        "a  b  c\n 1  X  O  .\n 2  .  X  .\n 3  .  . (O)",
        "  0 1 2\n0 X O\n1   X\n2     O",
        "  A B C\n3 . . O 3\n2 . X . 2\n1 X O . 1\n  A B C",
        "3 . . O\n2 . X .\n1 X O .\n  a b c",
        "   1   2   3\nA  X |   |\n  ---+---+---\nB  O | X |\n  ---+---+---\nC    |   | O",
        " |a|b|c\n-+-+-+-\n1|X|O| \n2| |X| \n3| | |O",
        "  a b c\n +-----\n1|X O .\n2|. X .\n3|. . O",
        "| | a | b | c |\n|-|-|-|-|\n| **1** | X | O | |\n| **2** | | X | |\n| **3** | | | O |",
        ",0,1,2\n0,X,O,\n1,,X,\n2,,,O",
        "1 2 3\nX O .\n. X .\n. . O",
        "1: X O .\n2: . X .\n3: . . O",
        "1. XO.\n2. .X.\n3. ..O",
        "    0    1    2\n0 ['X', 'O', ' ']\n1 [' ', 'X', ' ']\n2 [' ', ' ', 'O']",
        // Other signs.
        r#"["X","O",2,3,"X",5,6,7,"O"]"#,
        "x,o,b,b,x,b,b,b,o",
        "XOE/EXE/EEO",
        "❌⭕⬜\n⬜❌⬜\n⬜⬜⭕",
        "✖️ ⭕️ 3️⃣\n4️⃣ ✖️ 6️⃣\n7️⃣ 8️⃣ ⭕️",
        "```text\nX\u{a0}O\u{a0}.\n．\u{3000}Ｘ\u{3000}．\n. . O\n```",
        // Java, Go, Rust, C, Ruby, NumPy, and boxes.
        "[[X, O, _], [_, X, _], [_, _, O]]",
        "[[X, O,  ], [ , X,  ], [ ,  , O]]",
        "[X, O, , , X, , , , O]",
        "[[X O _] [_ X _] [_ _ O]]",
        "[[X O  ] [  X  ] [    O]]",
        "[[Some(X), Some(O), None], [None, Some(X), None], [None, None, Some(O)]]",
        "[\n [\n  X,\n  O,\n  Empty,\n ],\n [Empty, X, Empty],\n [Empty, Empty, O],\n]",
        "[[X, O, None,], [None, X, None,], [None, None, O,],]",
        "{{'X', 'O', ' '}, {' ', 'X', ' '}, {' ', ' ', 'O'}};",
        "[[:x, :o, nil], [nil, :x, nil], [nil, nil, :o]]",
        "[['X' 'O' '']\n ['' 'X' '']\n ['' '' 'O']]",
        "array([['X', 'O', ''],\n       ['', 'X', ''],\n       ['', '', 'O']], dtype='<U1')",
        "[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]",
        "[X] [O] [] [] [X] [] [] [] [O]",
        "['X']['O'][' ']\n[' ']['X'][' ']\n[' '][' ']['O']",
        "[X],[O],[ ]\n-----------\n[ ],[X],[ ]\n-----------\n[ ],[ ],[O]",
        "[X|O| ]\n[ |X| ]\n[ | |O]",
        // Decoration that could pass for squares.
        "---------------\n| X || O ||   |\n---------------\n|   || X ||   |\n|   ||   || O |",
        "| X | | O | |   |\n|   | | X | |   |\n|   | |   | | O |",
        "|X| |O| |_|\n|_| |X| |_|\n|_| |_| |O|",
        "|| X | O |   ||\n||   | X |   ||\n||   |   | O ||",
        "X | O |   | \n  | X |   | \n  |   | O | ",
        "|X|O| \n| |X| \n| | |O",
        "X,O, ,\n ,X, ,\n , ,O,",
        "|   |   |   |\n|---|---|---|\n| X | O |   |\n|   | X |   |\n|   |   | O |",
        "| | | |\n|:-:|:-:|:-:|\n|X|O|-|\n|-|X|-|\n|-|-|O|",
        "| | | |\n|-|-|-|\n|X|O| |\n| |X| |\n| | |O|",
        " | | \nX|O| \n-----\n | | \n |X| \n-----\n | | \n | |O",
        "_X_|_O_|___\n___|_X_|___\n   |   | O ",
        "XO.\n---\n.X.\n---\n..O",
        "-----\nX O -\n- X -\n- - O\n-----",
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
        (" |X\n | \n | \n---\n | \n | \nO| ", ".X/../../../../O."),
        (" | \nX| \n---\n | \n |O", "../X./../.O"),
        ("X|.|.", "X../"),
        ("| |", "./"),
        ("X|-|-\n-|-|-\n-|O|-\n-|-|X", "X../.../.O./..X"),
        ("         ", ".../.../..."),
        ("X\n", "X/"),
        ("X .\n. .\nO .", "X./../O."),
        ("X.../ line=2", "X.../ line=2"),
        ("[['X', None, None, None]] line=2", "X.../ line=2"),
        ("[None, None, None, None]", "../.."),
        ("1 2 3 4\n5 X 7 8\n9 10 O 12", "..../.X../..O."),
        ("1 2 3\n4 X 6\n7 8 O", ".../.X./..O"),
        ("0 1 2\n3 4 5\n6 7 8", ".../.../..."),
        ("0 X O\nO X X\nX O O", ".XO/OXX/XOO"),
        ("1 2 3 4\nX . . .\n. O . .\n. . . .", "X.../.O../...."),
        (" | X |  | \n |  |  | ", "X./.."),
        ("|-|-|-|\n|O|-|X|\n|-|-|-|\n|O|O|X|\n|-|-|-|\n|X|X|O|\n|-|-|-|", "O.X/OOX/XXO"),
        ("  | O | X |\n  ---------\n  |   |   |\n  ---------\n  | X | O |", "OX/../XO"),
        ("X--\n---\n-O-\n---\n--X", "X../.../.O./.../..X"),
        ("| X |   |   |   |\n|   | O |   |   |\n|   |   |   |   |", "X.../.O../...."),
        (
            "   | X |   |\n---+---+---+---\n   | O |   |\n---+---+---+---\n   |   |   |",
            ".X../.O../....",
        ),
        ("X|O|\nO|X| line=3", "XO./OX. line=3"),
        (" |1|\n |2|", "./."),
        ("| X     |\n|   X   |\n|     O |", "X../.X./..O"),
        (" |       |\n |     O |\n |   X   |", ".../..O/.X."),
        (" ___________\n|_X_|_O_|_X_|\n|___|___|___|\n|___|___|_O_|", "XOX/.../..O"),
        ("|_X_|\n|_O_|\n|___|", ".X./.O./..."),
        ("X|-\n-|-\nO|-", "X./O."),
        ("[[ ,  ], [ , X]]", "../.X"),
        ("[ ][ ]\n[ ][X]", "../.X"),
        ("    a  b  c\n 1 [X][X][X]\n 2  O  O  . \n 3  .  .  . ", "XXX/OO./..."),
        ("[X]| O | 3 \n---+---+---\n O |[X]| 6 \n---+---+---\n 7 | 8 |[X]", "XO./OX./..X"),
    ] {
        assert_eq!(board(text).to_string(), meaning, "{text:?}");
    }
}

#[test]
fn of_two_readings_one_sign_for_empty_wins_then_a_square_board_then_an_even_one() {
    for (text, meaning) in [
        (" |.| \n |X| \n |.| ", "./X/."),
        ("-|-\n-|-\n-|-", "../.."),
        ("|   |\n| X |\n|   |", ".../.X./..."),
        ("| X O |\n|     |\n| O X |", "X.O/.../O.X"),
        ("| || |\n------\n| || |\n------\n| ||X|", ".../.../..X"),
        (" | |X| | \n | |O| | \n | | | | ", "..X../..O../....."),
    ] {
        assert_eq!(board(text).to_string(), meaning, "{text:?}");
    }
}

#[test]
fn what_table_printers_draw_is_read() {
    for (text, meaning) in [
        ("|  | X | O |\n|  |   |   |\n|  |   | X |", ".XO/.../..X"),
        ("-  -  -\n-  -  O\n-  X  -\nO  X  -\n-  -  -", "..O/.X./OX."),
        (
            " X |   |   \n___|___|___\n   | O |   \n___|___|___\n   |   |   \n   |   |   ",
            "X../.O./...",
        ),
        ("\tX  \n\t  X\n\t O ", "X../..X/.O."),
        ("\t\t   \n\t\t   \n\t\t X ", ".../.../.X."),
        ("X \tO\t\n\t\t\n\t\tX", "XO./.../..X"),
        (
            "    ╷   ╷    \n    │ X │    \n    │ O │    \n    │   │    \n    ╵   ╵    ",
            ".X./.O./...",
        ),
        ("\tX,,\n\t,,X\n\t,O,", "X../..X/.O."),
        ("+---+\n|   |\n| X |\n|   |\n+---+", ".../.X./..."),
        ("    X  \n       \n     O ", "X../.../.O."),
        ("  X   O      \n      X      \n          O  ", "XO./.X./..O"),
        (" | X | O | \n |   |   | \n |   |   | \n | X |   | ", ".XO./..../..../.X.."),
        ("||O|\n||O|\nX||X|", "..O/..O/X.X"),
        ("X|.|.|.|\n.|O|.|.|\n.|.|.|.|", "X.../.O../...."),
        ("|X|.|.|.\n|.|O|.|.\n|.|.|.|.", "X.../.O../...."),
    ] {
        assert_eq!(board(text).to_string(), meaning, "{text:?}");
    }
}

#[test]
fn labels_name_the_squares() {
    for (text, wins_at) in [
        ("  A B C\n3 X X .\n2 O O .\n1 . . .", "c3"),
        ("3 X X .\n2 O O .\n1 . . .", "c3"),
        ("  1 2 3\nA X X .\nB O O .\nC . . .", "a3"),
        ("  1 2 3 4\nC . . . .\nB O O . .\nA . X X .\nline=3", "a1 a4"),
        ("  0 1 2\n0 X X .\n1 O O .\n2 . . .", "c1"),
    ] {
        assert_eq!(board(text).winning_moves(Mark::X).to_string(), wins_at, "{text:?}");
    }
}

#[test]
fn black_is_x_and_white_is_o() {
    for (text, meaning) in [
        ("b b .\nw w .\n. . .", "XX./OO./..."),
        ("BBE/WWE/EEE", "XX./OO./..."),
        ("b|b| \nw|w| \n | | ", "XX./OO./..."),
        ("  a b c\n1 b b .\n2 w w .\n3 . . .", "XX./OO./..."),
        ("● ● ·\n○ ○ ·\n· · ·", "XX./OO./..."),
        ("⚫⚪/➖➖", "XO/.."),
        ("[['B', 'W'], [None, None]]", "XO/.."),
        ("  a b c\n1   w\n2   w\n3 b b", ".O./.O./XX."),
        ("  a b c\n1 ● ○\n2 ○ ●\n3   ●", "XO./OX./.X."),
        ("b b b\nb ○ b\nb b b", ".../.O./..."),
        (".../.b./...", ".../.X./..."),
        ("bbb/bbb/bbb", ".../.../..."),
        ("xox/oxo/oxb", "XOX/OXO/OX."),
    ] {
        assert_eq!(board(text).to_string(), meaning, "{text:?}");
    }
}

#[test]
fn the_examples_from_bug_reports_are_read() {
    let rule = "---------------";
    for (text, meaning) in [
        (
            &*format!(
                "{rule}\n| O || O ||   |\n{rule}\n| X || X ||   |\n{rule}\n|   ||   ||   |\n{rule}"
            ),
            "OO./XX./...",
        ),
        (
            "|   |   |   |\n|---|---|---|\n| X |   |   |\n|   | O |   |\n|   |   |   |",
            "X../.O./...",
        ),
        (
            "|   |   |   |\n|:-:|:-:|:-:|\n| X |   |   |\n|   | O |   |\n|   |   |   |",
            "X../.O./...",
        ),
        ("    a  b  c\n 1  X  .  . \n 2  .  O  . \n 3  .  .  . ", "X../.O./..."),
        (r#"["X","X",2,"O","O",5,6,7,8]"#, "XX./OO./..."),
        ("x,x,x,o,o,b,b,b,b", "XXX/OO./..."),
    ] {
        assert_eq!(board(text).to_string(), meaning, "{text:?}");
    }
}
