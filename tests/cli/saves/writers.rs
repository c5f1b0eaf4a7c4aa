//! What was played is on disk, and two writers never both succeed.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use super::after_one_turn;
use crate::{Workspace, assert_has};

/// `battle play`, once it has printed these words.
fn playing(workspace: &Workspace, arguments: &[&str], typed: &str, awaited: &str) -> Child {
    let mut command = workspace.command(&[&["battle", "play"], arguments].concat());
    let mut game =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    game.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
    assert!(
        BufReader::new(game.stdout.as_mut().unwrap()).lines().any(|line| line.unwrap().contains(awaited))
    );
    game
}

#[test]
fn a_battle_at_the_keyboard_survives_a_kill_with_a_file_of_its_own_or_without() {
    for output in [&["-o", "fight.ron"][..], &[]] {
        let workspace = Workspace::new();
        let mut game =
            playing(&workspace, &[&["jarama", "--side", "both"], output].concat(), "end\nhelp\n", "Orders:");
        game.kill().unwrap();
        game.wait().unwrap();
        let autosave = || {
            std::fs::read_dir(workspace.path("home/autosaves")).unwrap().map(|it| it.unwrap().path()).max()
        };
        let save = if output.is_empty() { autosave().unwrap() } else { workspace.path("fight.ron") };
        assert_eq!(workspace.json(&["battle", "show", save.to_str().unwrap()])["side"], "Republican");
    }
}

#[test]
fn an_idle_battle_play_never_writes_over_a_battle_that_has_gone_on() {
    for (typed, status) in [("", 0), ("end\n", 1)] {
        let workspace = Workspace::new();
        workspace.done(&["battle", "new", "jarama", "-o", "fight.ron"]);
        let mut idle = playing(&workspace, &["fight.ron"], "", "Type an order");
        workspace.done(&["battle", "auto", "fight.ron", "--finish"]);
        let finished = workspace.read("fight.ron");
        idle.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
        let output = idle.wait_with_output().unwrap();
        assert!(workspace.read("fight.ron") == finished, "the finished battle was replaced");
        assert_eq!(output.status.code(), Some(status));
        assert_eq!(
            String::from_utf8_lossy(&output.stderr).contains("Another program has changed"),
            status == 1
        );
    }
}

#[test]
fn of_orders_given_at_once_each_is_played_or_refused() {
    let orders = ["move legion.1 Y8", "move moroccan.1 Y8", "move n-reg.3 R13", "move n-reg.1 BB8"];
    for _ in 0..5 {
        let workspace = Workspace::at_war();
        let give = |order| {
            let mut command = workspace.command(&["order", "war.ron", order]);
            command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
        };
        let played = orders.map(give).map(|mut game| game.wait().unwrap().success());
        assert_eq!(played, orders.map(|order| workspace.read("war.ron").contains(order)));
        assert!(played.contains(&true));
    }
}

#[test]
fn a_finished_game_is_kept_as_a_copy_and_no_copy_replaces_another() {
    let workspace = after_one_turn();
    workspace.done(&["auto", "war.ron", "--level", "recruit", "--turns", "28"]);
    let war = workspace.read("war.ron");
    assert_has(&workspace.run(&["battle", "new", "jarama", "-o", "war.ron"], 0).1, &["war.ron.bak"]);
    workspace.done(&["battle", "auto", "war.ron", "--finish"]);
    let battle = workspace.read("war.ron");
    assert_has(&workspace.run(&["new", "-o", "war.ron"], 0).1, &["war.ron.bak"]);
    assert!([workspace.read("war.ron.1.bak"), workspace.read("war.ron.bak")] == [war, battle]);
}
