//! Never losing a war, and playing by passing the save.

mod audit;
mod writers;

use std::fs;
use std::process::Stdio;
use std::time::Instant;

use crate::{Workspace, assert_has, sample};

/// A game in which the Nationalists have rolled for an attack on Córdoba, and finished their turn.
fn after_one_turn() -> Workspace {
    let workspace = Workspace::at_war();
    let attack = "attack Y9 legion.1,moroccan.1,german-air.1,italian-air.1";
    workspace.done(&["order", "war.ron", "move legion.1 Y8", "move moroccan.1 Y8", "end", attack, "pass"]);
    workspace.done(&["order", "war.ron", "advance legion.1", "end", "end", "end"]);
    workspace
}

#[test]
fn paths_may_have_spaces_accents_and_any_script() {
    let (workspace, path) = (Workspace::new(), "mis partidas/año 1936 война 戦争.ron");
    fs::create_dir(workspace.path("mis partidas")).unwrap();
    workspace.done(&["new", "-o", path]);
    workspace.done(&["order", path, "end"]);
    assert_eq!(workspace.json(&["show", path])["phase"], "combat");
    assert_eq!(fs::read_dir(workspace.path("mis partidas")).unwrap().count(), 1);
}

#[test]
fn bad_saves_are_told_apart_and_the_last_good_autosave_is_offered() {
    let workspace = Workspace::at_war();
    let good = workspace.read("war.ron");
    workspace.write("home/autosaves/auto-000001-7.ron", &good);
    workspace.write("home/autosaves/auto-000002-7.ron", &good[..900]);
    let offer = "auto-000001-7.ron";
    let cases: [(Vec<u8>, &[&str]); 7] = [
        (Vec::new(), &["empty", offer]),
        (good[..900].into(), &["truncated", offer]),
        (good.replacen("legion.1", "legion.9", 1).into(), &["damaged", "legion.9", offer]),
        (good.replacen("frente_save: 2,", "frente_save: 3, weather: 3,", 1).into(), &["newer version"]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), &["not a Frente file"]),
        (br#"{"turn": 3}"#.into(), &["not a Frente file"]),
        (fs::read(sample("island.ron")).unwrap(), &["a map, not a saved game"]),
    ];
    for (bytes, message) in cases {
        workspace.write("bad.ron", &bytes);
        assert_has(&workspace.refused(&["order", "bad.ron", "end"]), message);
        assert_eq!(fs::read(workspace.path("bad.ron")).unwrap(), bytes);
    }
    assert_has(&workspace.refused(&["show", "absent.ron"]), &["absent.ron", "no such file"]);
    assert_has(&workspace.refused(&["show", "home"]), &["folder"]);
}

#[test]
fn opening_a_passed_save_shows_what_the_other_side_did() {
    let workspace = after_one_turn();
    let recap = ["The other side's last orders", "legion.1 moves", "take Córdoba"];
    assert_has(&workspace.done(&["show", "war.ron"]), &recap);
    workspace.done(&["order", "war.ron", "end"]);
    assert!(!workspace.done(&["show", "war.ron"]).contains(recap[0]));
}

#[test]
fn a_log_that_does_not_match_its_dice_is_flagged_and_the_game_goes_on() {
    let workspace = after_one_turn();
    let honest = workspace.read("war.ron");
    let rolled = &honest[honest.find("\"pass | ").unwrap()..][..9];
    let other = if rolled.ends_with('6') { "\"pass | 5" } else { "\"pass | 6" };
    let tamperings = [
        (rolled, other, "where the seed gives"),
        ("dice_rolled: 1,", "dice_rolled: 2,", "does not match its dice"),
        ("republican: 15", "republican: 50", "does not lead to the saved board"),
        ("\"move legion.1 Y8\"", "\"move legion.1 W16\"", "order 1 (move legion.1 W16) is refused"),
        ("\"advance legion.1\"", "\"dance\"", "line 6 (\"dance\")"),
    ];
    for (old, new, flag) in tamperings {
        workspace.write("war.ron", &honest);
        workspace.edit("war.ron", old, new);
        assert_has(&workspace.refused(&["check", "war.ron"]), &[flag]);
        assert_has(&workspace.run(&["order", "war.ron", "end"], 0).1, &[flag]);
        assert_has(&workspace.run(&["show", "war.ron"], 0).1, &["goes on from the saved board"]);
    }
}

#[test]
fn a_new_game_keeps_the_one_that_was_under_way() {
    let workspace = after_one_turn();
    let old = workspace.read("war.ron");
    assert_has(&workspace.run(&["new", "-o", "war.ron"], 0).1, &["war.ron.bak"]);
    assert_eq!(workspace.read("war.ron.bak"), old);
}

#[test]
fn no_command_replaces_a_file_of_worth_without_keeping_it() {
    let workspace = after_one_turn();
    let war = workspace.read("war.ron");
    let newer = war.replace("frente_save: 2", "frente_save: 3");
    let commands: [&[&str]; 4] = [
        &["new", "-o"],
        &["battle", "new", "jarama", "-o"],
        &["battle", "play", "jarama", "-o"],
        &["replay", "war.ron", "--chronicle"],
    ];
    for (command, old) in commands.into_iter().flat_map(|command| [(command, &war), (command, &newer)]) {
        std::fs::write(workspace.path("other.ron"), old).unwrap();
        assert_has(&workspace.run(&[command, &["other.ron"]].concat(), 0).1, &["other.ron.bak"]);
        assert_eq!(&workspace.read("other.ron.bak"), old, "{command:?}");
    }
}

#[test]
fn a_battle_under_way_cannot_be_escaped_by_rolling() {
    let workspace = Workspace::new();
    std::fs::copy(crate::sample("save-in-battle.ron"), workspace.path("war.ron")).unwrap();
    assert_has(&workspace.done(&["show", "war.ron"]), &["frente battle play war.ron"]);
    for command in [&["order", "war.ron", "roll"][..], &["auto", "war.ron"], &["legal", "war.ron"]] {
        assert_has(&workspace.refused(command), &["frente battle auto war.ron --finish"]);
    }
    workspace.done(&["battle", "auto", "war.ron", "--finish"]);
    assert!(workspace.read("war.ron").contains(":nationalist-battle"));
    workspace.done(&["legal", "war.ron"]);
}

#[test]
fn a_failed_write_is_reported_and_the_old_save_survives() {
    let workspace = Workspace::at_war();
    let before = workspace.read("war.ron");
    let mut permissions = fs::metadata(workspace.path("war.ron")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(workspace.path("war.ron"), permissions).unwrap();
    assert_has(&workspace.refused(&["order", "war.ron", "end"]), &["cannot be written", "unchanged"]);
    assert_eq!(workspace.read("war.ron"), before);
    assert_has(&workspace.refused(&["new", "-o", "nowhere/war.ron"]), &["folder does not exist"]);
}

/// A limit on the size of files makes a write fail halfway, as a full disk does.
#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_save_and_no_litter() {
    let workspace = Workspace::at_war();
    let before = workspace.read("war.ron");
    let script = r#"trap "" XFSZ; ulimit -f 8; exec "$0" order war.ron end"#;
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_frente")])
        .current_dir(workspace.path(""))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&output.stderr), &["cannot be written"]);
    assert_eq!((workspace.read("war.ron"), fs::read_dir(workspace.path("")).unwrap().count()), (before, 1));
}

#[test]
#[cfg(unix)]
fn a_linked_save_is_written_where_it_lies() {
    let workspace = Workspace::at_war();
    std::os::unix::fs::symlink("war.ron", workspace.path("link.ron")).unwrap();
    workspace.done(&["order", "link.ron", "end"]);
    assert_eq!(workspace.json(&["show", "war.ron"])["phase"], "combat");
}

/// `FRENTE_KILLS` says how many kills must fall between the draft's creation and the program's end.
#[test]
fn a_kill_while_saving_leaves_the_old_save_or_the_new() {
    let wanted = std::env::var("FRENTE_KILLS").map_or(5, |kills| kills.parse().unwrap());
    let workspace = Workspace::at_war();
    let old = workspace.read("war.ron");
    workspace.done(&["order", "war.ron", "end"]);
    let new = workspace.read("war.ron");
    let files = || fs::read_dir(workspace.path("")).unwrap().count();
    let (mut kept_old, mut got_new) = (0_u64, 0);
    // On a busy machine a save is often over before it is seen to begin.
    for attempt in 0..wanted * 10_u64 {
        if kept_old + got_new == wanted {
            break;
        }
        workspace.write("war.ron", &old);
        let before = files();
        let mut game = workspace.command(&["order", "war.ron", "end"]).stdout(Stdio::null()).spawn().unwrap();
        while files() == before && game.try_wait().unwrap().is_none() {}
        // Multiples of a large prime scatter the delays evenly.
        let (began, delay) = (Instant::now(), attempt * 7919 % 1500);
        while began.elapsed().as_micros() < delay.into() {}
        game.kill().unwrap();
        let killed = u64::from(!game.wait().unwrap().success());
        let left = workspace.read("war.ron");
        assert!(left == old || left == new, "attempt {attempt} left {} bytes", left.len());
        *(if left == old { &mut kept_old } else { &mut got_new }) += killed;
    }
    println!("{kept_old} kills left the old save, and {got_new} the new");
    workspace.done(&["check", "war.ron"]);
}
