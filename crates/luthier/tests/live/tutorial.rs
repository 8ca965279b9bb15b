//! The commands of `docs/tutorial.md`, as they stand there.

use crate::support::{Project, apps, assert_mentions, system};

#[test]
fn the_tutorial_runs_from_a_jar_to_a_new_release() {
    let project = Project::empty();
    for (jar, main) in [("app-1.0.jar", "notes.Version1"), ("app-2.0.jar", "notes.Version2")] {
        apps::write_jar(&project.path(jar), main);
    }
    let page = include_str!("../../../../docs/tutorial.md");
    let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let mut commands = blocks.collect::<String>();
    if system::is_windows() {
        for exploring in ["luthier rip", "luthier regress", "luthier smoke"] {
            commands = commands.replace(exploring, &format!("{exploring} --no-sandbox"));
        }
    }
    let luthier = project.luthier();
    let words = std::iter::once(luthier.get_program()).chain(luthier.get_args());
    let script = format!("binary=(\"$@\"); luthier() {{ \"${{binary[@]}}\" \"$@\"; }}\n{commands}");
    let mut shell = project.command("bash");
    shell.args(["-ec", &script, "bash"]).args(words);
    assert_mentions(&apps::output_of(&mut shell), "\"main > File > Send by fax\" was removed");
    assert_mentions(&project.read("tests/shout.toml"), "Change case > Upper case");
    assert_mentions(&project.read("junit.xml"), "failures=\"0\"");
}
