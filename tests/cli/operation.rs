//! `frente operation`.

use std::fs;

use crate::{Workspace, assert_has, line_of, samples};

fn at_brunete() -> Workspace {
    let workspace = Workspace::new();
    workspace.done(&["operation", "new", "brunete", "-o", "op.ron", "--seed", "7"]);
    workspace
}

#[test]
fn the_list_has_a_name_a_line_and_the_user_s_own() {
    let workspace = Workspace::new();
    assert_eq!(workspace.done(&["operation", "list"]), "guadalajara\nbrunete\nteruel\nebro\n");
    workspace.done(&["export", "mods"]);
    workspace.write(
        "home/scenario/operations/mine.ron",
        workspace.read("mods/scenario/operations/guadalajara.ron"),
    );
    assert!(workspace.done(&["operation", "list"]).ends_with("ebro\nmine\n"));
    let counts = workspace.json(&["operation", "simulate", "mine", "--games", "2", "--seed", "5"]);
    assert_eq!(
        counts,
        workspace.json(&[
            "operation",
            "simulate",
            "guadalajara",
            "--games",
            "2",
            "--seed",
            "5",
            "--threads",
            "1"
        ])
    );
    assert_eq!(
        counts["games"],
        counts["attacker_wins"].as_u64().unwrap() + counts["defender_wins"].as_u64().unwrap()
    );
}

#[test]
fn a_faulty_operation_is_refused_with_its_line() {
    let (workspace, file) = (Workspace::new(), "mods/scenario/operations/ebro.ron");
    workspace.done(&["export", "mods"]);
    assert_has(&workspace.done(&["check", file]), &["an operation"]);
    workspace.edit(file, "mandate: \"Corbera\"", "mandate: \"Corbrea\"");
    let line = format!("ebro.ron:{}:", line_of(&workspace, file, "Corbrea"));
    assert_has(&workspace.refused(&["check", file]), &[&line, "Corbera"]);
    assert_has(&workspace.refused(&["operation", "new", file, "-o", "op.ron"]), &[&line]);
}

#[test]
fn each_side_is_shown_only_its_own() {
    let workspace = at_brunete();
    assert_has(
        &workspace.done(&["operation", "order", "op.ron", "defend 71a Brunete", "end"]),
        &["Defend Brunete", "Orders"],
    );
    let [own, other] = ["nationalist", "republican"]
        .map(|side| workspace.json(&["operation", "show", "op.ron", "--side", side]).to_string());
    assert!(
        own.contains("defend 71a")
            && !own.contains("lister")
            && other.contains("lister")
            && !other.contains("71a")
    );
    assert!(
        !own.contains("seed")
            && !workspace.done(&["operation", "show", "op.ron", "--side", "republican"]).contains("Barrón")
    );
    assert_has(
        &workspace.done(&["operation", "show", "op.ron", "--lang", "es"]),
        &["11.ª División (Líster)", "Tomar o conservar Brunete"],
    );
}

#[test]
fn orders_are_played_all_or_none() {
    let workspace = at_brunete();
    let (before, legal) = (workspace.read("op.ron"), workspace.done(&["operation", "legal", "op.ron"]));
    assert!(legal.ends_with("\nend\n"));
    for (order, reason) in [
        ("rest lister", "no such command"),
        ("scout 71d Brunete", "Only cavalry"),
        ("fought held 0 0", "does not belong"),
        ("mvoe", "move"),
    ] {
        assert_has(&workspace.refused(&["operation", "order", "op.ron", "rest 71d", order]), &[reason]);
    }
    assert_eq!(workspace.read("op.ron"), before);
    assert_has(
        &workspace.done(&["operation", "odds", "op.ron", "attack 71d Valdemorillo"]),
        &["arrives today", "Odds"],
    );
    workspace.done(&["operation", "order", "op.ron", legal.lines().next().unwrap()]);
}

#[test]
fn a_clash_is_fought_through_the_battle_commands_and_the_save_verifies_to_the_end() {
    let workspace = at_brunete();
    (0..2).for_each(|_| drop(workspace.done(&["operation", "auto", "op.ron"])));
    let state = workspace.json(&["operation", "show", "op.ron"]);
    let fight = format!("fight {}", state["clashes"][0]["hex"].as_str().unwrap());
    assert_has(&workspace.done(&["operation", "order", "op.ron", &fight]), &["frente battle"]);
    assert_has(&workspace.refused(&["operation", "order", "op.ron", "end"]), &["frente battle"]);
    assert_has(&workspace.done(&["battle", "auto", "op.ron", "--finish"]), &["goes back to the operation"]);
    assert_eq!(workspace.json(&["operation", "show", "op.ron"])["clashes"][0]["fought"], true);
    assert_has(&workspace.done(&["operation", "auto", "op.ron", "--finish"]), &["The attacker scored"]);
    assert_has(&workspace.done(&["check", "op.ron"]), &["a saved operation"]);
    assert_has(&workspace.refused(&["show", "op.ron"]), &["a saved operation"]);
}

#[test]
fn the_samples_open_and_go_on() {
    let workspace = Workspace::new();
    for (sample, name) in [("v1/operation.ron", "operation.ron"), ("v2/operation-save.ron", "op.ron")] {
        fs::copy(samples().with_file_name(sample), workspace.path(name)).unwrap();
        workspace.done(&["check", name]);
    }
    workspace.done(&["battle", "auto", "op.ron", "--finish"]);
    assert_has(&workspace.done(&["operation", "auto", "op.ron", "--finish"]), &["The attacker scored"]);
}

#[test]
fn auto_does_not_tell_what_the_computer_ordered() {
    assert_eq!(
        at_brunete().done(&["operation", "auto", "op.ron"]),
        "Brunete · 6 July 1937 · Republic · Orders\n"
    );
}

#[test]
fn the_odds_count_a_detached_brigade_once_and_only_if_it_attacks() {
    let workspace = at_brunete();
    workspace.done(&["operation", "auto", "op.ron"]);
    let odds = || workspace.done(&["operation", "odds", "op.ron", "attack campesino Quijorna"]);
    let together = odds();
    workspace.done(&["operation", "order", "op.ron", "attack 10 Quijorna"]);
    assert_eq!(odds(), together);
    workspace.done(&["operation", "order", "op.ron", "rest 10"]);
    assert_ne!(odds(), together);
}
