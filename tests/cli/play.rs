//! `new`, `show`, `legal`, `order`, `odds` and `auto`.

use std::process::Stdio;

use serde_json::json;

use crate::{Workspace, assert_has, unit};

const ATTACK: &str = "attack cordoba legion.1,moroccan.1";

/// The Legion and the Regulares in Sevilla, in the combat phase.
fn before_cordoba() -> Workspace {
    let workspace = Workspace::at_war();
    workspace.done(&["order", "war.ron", "move legion.1 sevilla", "MOVE Moroccan.1  y8", "end"]);
    workspace
}

#[test]
fn a_new_game_shows_the_set_up() {
    let workspace = Workspace::at_war();
    let state = workspace.json(&["show", "war.ron"]);
    let fields: Vec<_> = state.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["turn", "side", "phase", "pending", "brp", "control", "units", "pool", "result"]);
    assert_eq!([&state["turn"], &state["side"], &state["phase"]], ["Summer 1936", "Nationalist", "movement"]);
    assert_eq!(state["brp"], json!({"Nationalist": 10, "Republican": 0}));
    assert_eq!((state["control"].as_object().unwrap().len(), &state["pool"]["carlist"]), (57, &json!(1)));
    let legion = json!({"id": "legion.1", "hex": "Z7", "supply": "full", "isolated": false, "fought": false});
    assert_eq!(unit(&state, "legion.1"), legion);
    assert_eq!(unit(&state, "falangist.1")["supply"], "none");
    assert_has(&workspace.done(&["show", "war.ron"]), &["#MADRID", "V12 R2", "legion.1 2-3", "Summer 1936"]);
    assert_has(&workspace.done(&["show", "war.ron", "--lang", "es"]), &["La guerra civil española"]);
}

#[test]
fn orders_are_played_all_or_none() {
    let workspace = Workspace::at_war();
    let before = workspace.read("war.ron");
    let refused = |order| workspace.refused(&["order", "war.ron", "move legion.1 sevilla", order]);
    assert_has(&refused("move moroccan.1 barcelona"), &["rule 5.1", "None of the orders"]);
    assert_has(&refused("move moroccan.1 sevila"), &["\"Sevilla\""]);
    assert_has(&refused("attack Y9 legion.1,legion.1"), &["legion.1"]);
    assert_has(&refused(""), &["None of the orders"]);
    assert_eq!(workspace.read("war.ron"), before);
}

#[test]
fn wrong_usage_exits_with_2() {
    let workspace = Workspace::at_war();
    let wrong: [&[&str]; 10] = [
        &["order", "war.ron"],
        &["order", "war.ron", "--dice", "7", "end"],
        &["order", "war.ron", "--dice", "1,x", "end"],
        &["new"],
        &["new", "-o", "x.ron", "--set", "winter-level"],
        &["new", "-o", "x.ron", "--set", "winter-level=deep"],
        &["auto", "war.ron", "--level", "genius"],
        &["simulate", "--games", "0"],
        &["war.ron", "show", "war.ron"],
        &["shwo"],
    ];
    for arguments in wrong {
        assert_ne!(workspace.run(arguments, 2).1, "");
    }
    assert_has(&workspace.run(&["new", "-o", "x.ron", "--set", "slow-advanse=true"], 2).1, &["slow-advance"]);
    assert!(!workspace.path("x.ron").exists());
}

#[test]
fn the_odds_are_those_of_the_table_and_typed_dice_decide() {
    let workspace = before_cordoba();
    // Three factors against a replacement of DM 2 - 1 read the 3:1 column.
    let odds = workspace.json(&["odds", "war.ron", ATTACK]);
    assert_eq!([&odds["attack"], &odds["defence"], &odds["odds"]], [&json!(3), &json!(1), &json!("3:1")]);
    let results: Vec<_> = odds["rolls"].as_array().unwrap().iter().map(|roll| &roll["result"]).collect();
    assert_eq!(results, ["Ex", "Ex-1", "Ex-2", "D", "D", "D"]);
    assert_eq!((&odds["chances"]["D"], &odds["air_may_defend"]), (&json!(0.5), &json!(true)));
    assert_has(&workspace.done(&["odds", "war.ron", ATTACK]), &["3:1", "50%", "replacement -1"]);
    assert_eq!(workspace.json(&["odds", "war.ron", "attrit madrid"])["kind"], "attrition");
    assert_has(&workspace.refused(&["odds", "war.ron", "attack madrid legion.1"]), &["rule"]);

    workspace.done(&["order", "war.ron", "--dice", "6", ATTACK]);
    assert_eq!(
        workspace.json(&["show", "war.ron"])["pending"],
        json!({"side": "Republican", "decision": "defend"})
    );
    // A die typed with the answer comes before the one held; an exchange asks the attacker for a loss.
    assert_has(
        &workspace.done(&["order", "war.ron", "--dice", "1,6", "pass"]),
        &["2 typed dice were left over"],
    );
    assert_eq!(workspace.done(&["legal", "war.ron"]).lines().count(), 2);
    workspace.done(&["order", "war.ron", "lose moroccan.1"]);
    assert!(unit(&workspace.json(&["show", "war.ron"]), "r-repl.7").is_null());
    assert_has(&workspace.read("war.ron"), &["\"pass | 1:typed\""]);
}

#[test]
fn a_typed_die_waits_for_the_defender_s_answer_and_for_any_air_combat() {
    let answers: [&[&str]; 2] = [&["pass"], &["defend r-air.1", "intercept german-air.1"]];
    for answers in answers {
        let workspace = before_cordoba();
        workspace.done(&["order", "war.ron", "--dice", "1", ATTACK]);
        for answer in answers {
            workspace.done(&["order", "war.ron", answer]);
        }
        assert_has(&workspace.read("war.ron"), &[" 1:typed\""]);
        workspace.done(&["check", "war.ron"]);
    }
}

#[test]
fn what_legal_lists_can_be_played() {
    let workspace = before_cordoba();
    let (before, legal) = (workspace.read("war.ron"), workspace.done(&["legal", "war.ron"]));
    assert!(legal.lines().any(|order| order == "end"));
    for order in legal.lines().step_by(legal.lines().count().div_ceil(5)) {
        workspace.write("war.ron", &before);
        workspace.done(&["order", "war.ron", order]);
    }
}

#[test]
fn the_computer_plays_player_turns_to_the_end_of_the_war() {
    let workspace = Workspace::at_war();
    let auto = |turns| {
        workspace.done(&["auto", "war.ron", "--level", "Recruit", "--turns", turns]);
        workspace.json(&["show", "war.ron"])
    };
    let state = auto("1");
    assert_eq!([&state["turn"], &state["side"], &state["phase"]], ["Summer 1936", "Republican", "movement"]);
    let state = auto("3");
    assert_eq!([&state["turn"], &state["side"]], ["Winter 1936", "Nationalist"]);
    let state = auto("99");
    assert!(state["phase"] == "over" && state["result"].is_string());
    assert_eq!(workspace.done(&["legal", "war.ron"]), "");
    workspace.refused(&["order", "war.ron", "end"]);
}

#[test]
fn a_reader_that_goes_away_is_no_error() {
    let workspace = Workspace::at_war();
    for arguments in
        [&["legal", "war.ron"][..], &["order", "war.ron", "end"], &["completions", "zsh"], &["--help"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = workspace.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}: {output:?}");
    }
    assert_eq!(workspace.json(&["show", "war.ron"])["phase"], "combat");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_the_subcommands() {
    assert_has(&Workspace::new().refused(&[]), &["display", "simulate", "--help"]);
}

#[test]
fn each_shell_completes_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&Workspace::new().done(&["completions", shell]), &["simulate", "position"]);
    }
}

#[test]
fn auto_with_a_side_stops_whenever_the_other_must_decide() {
    let workspace = Workspace::new();
    workspace.done(&["new", "-o", "war.ron", "--seed", "1"]);
    let auto = || workspace.done(&["auto", "war.ron", "--side", "republican", "--level", "recruit"]);
    let (untouched, show) = (workspace.json(&["show", "war.ron"]), || workspace.json(&["show", "war.ron"]));
    auto();
    assert_eq!(show(), untouched);

    // It answers for the Republic's aircraft, and leaves the rest of the turn to the Nationalists.
    workspace.done(&["order", "war.ron", "move legion.1 sevilla", "end", "attack cordoba legion.1"]);
    assert_eq!(show()["pending"]["side"], "Republican");
    auto();
    let state = show();
    assert_eq!([&state["side"], &state["phase"]], ["Nationalist", "combat"]);
    assert_ne!(state["pending"]["side"], "Republican");

    for _ in 0..20 {
        workspace.done(&["auto", "war.ron", "--side", "Nationalist", "--level", "recruit"]);
        assert!(
            show()["result"].is_string()
                || show()["pending"]["side"] == "Republican"
                || show()["side"] == "Republican"
        );
        auto();
    }
    assert_ne!(show()["turn"], "Summer 1936");
}

#[test]
fn aims_change_how_the_computer_plays_and_not_the_saves_rules() {
    let after = |flags: &[&str]| {
        let workspace = Workspace::new();
        workspace.done(&["new", "-o", "war.ron", "--seed", "1"]);
        let told = workspace.done(&[&["auto", "war.ron", "--turns", "3"], flags].concat());
        assert_has(&workspace.done(&["options", "--from", "war.ron"]), &["aims=none"]);
        workspace.done(&["check", "war.ron"]);
        told
    };
    assert_ne!(after(&["--aims", "History"]), after(&[]));
    let (_, error) = Workspace::new().run(&["simulate", "--games", "1", "--aims", "histroy"], 2);
    assert_has(&error, &["aims takes one of none, history"]);
}

#[test]
fn a_save_of_the_first_release_keeps_its_rules_and_can_be_given_aims() {
    let workspace = Workspace::new();
    workspace.write("war.ron", std::fs::read(crate::sample("save-after-battle.ron")).unwrap());
    let options = workspace.done(&["options", "--from", "war.ron"]);
    assert_has(
        &options,
        &["slow-advance=true", "combined-attrition=true", "will=false", "settled-fronts=false"],
    );
    let shown = workspace.done(&["show", "war.ron"]);
    assert!(
        shown.contains("options.will") && !shown.contains("foreign") && !shown.contains("aims"),
        "{shown}"
    );
    workspace.done(&["auto", "war.ron", "--aims", "history", "--level", "recruit"]);
}

#[test]
fn show_gives_the_will_with_its_causes() {
    let workspace = Workspace::new();
    workspace.done(&["new", "-o", "war.ron"]);
    assert_has(
        &workspace.done(&["show", "war.ron"]),
        &[
            "The Republic's will: 47, firm",
            "−4 (the season −2, split −1, no foreign arms −1)",
            "Blockaded: Bilbao",
            "only open country, 1 attack",
        ],
    );
    workspace.done(&["order", "war.ron", "end", "end", "end", "end"]);
    let state = workspace.json(&["show", "war.ron"]);
    assert_eq!([&state["will"], &state["hexes_left"], &state["attacks_left"]], [47, 1, 1]);
    assert!(Workspace::at_war().json(&["show", "war.ron"]).get("will").is_none());
}

#[test]
fn a_smaller_will_does_not_break_the_republic_before_play_begins() {
    let workspace = Workspace::new();
    workspace.done(&["new", "-o", "ebro.ron", "--position", "summer-1938"]);
    for start in [["--position", "summer-1938"], ["--from", "ebro.ron"]] {
        workspace.done(&[&["new", "-o", "war.ron", "--set", "will.start=20"], &start[..]].concat());
        assert_eq!(workspace.json(&["show", "war.ron"])["will"], 1, "{start:?}");
    }
}

#[test]
fn the_rules_as_printed_can_be_turned_off_again() {
    let workspace = Workspace::new();
    workspace.done(&["new", "-o", "war.ron", "--set", "classic=true", "--set", "classic=false"]);
    assert_eq!(workspace.json(&["show", "war.ron"])["attacks_left"], 1);
}

#[test]
fn no_attack_is_left_after_attrition() {
    let workspace = Workspace::new();
    workspace.done(&["new", "-o", "war.ron", "--seed", "7"]);
    workspace.done(&["order", "war.ron", "end", "attrit bilbao"]);
    assert_eq!(workspace.json(&["show", "war.ron"])["attacks_left"], 0);
}
