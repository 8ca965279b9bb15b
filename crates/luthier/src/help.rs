//! `luthier --help`, with the commands grouped by what a user wants to do.

use std::fmt::Write;

use clap::CommandFactory;

use crate::Cli;

const GROUPS: [(&str, &[&str]); 7] = [
    ("Set up", &["init", "doctor"]),
    ("Get tests", &["open", "record", "look", "rip", "generate"]),
    ("Run tests and find faults", &["replay", "merge", "smoke", "accept"]),
    ("Test a new release", &["regress", "review"]),
    ("Look into a release step by step", &["diff", "check", "repair", "audit", "select", "impact"]),
    ("Look into a model", &["show", "coverage"]),
    ("Work with other tools", &["mcp", "import", "export", "schema", "completions"]),
];

/// Clap lists commands under one heading only, so the list is written into its template.
pub fn with_grouped_commands() -> clap::Command {
    let cli = Cli::command();
    let (header, literal) = (cli.get_styles().get_header(), cli.get_styles().get_literal());
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for (heading, names) in GROUPS {
        let _ = writeln!(template, "\n{header}{heading}:{header:#}");
        for command in names.iter().filter_map(|name| cli.find_subcommand(name)) {
            let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
            let _ = writeln!(template, "  {literal}{name:13}{literal:#}{about}");
        }
    }
    let _ = write!(
        template,
        "\nFor a command's own options, run: luthier COMMAND --help\n\
         \n{header}Options:{header:#}\n{{options}}{{after-help}}"
    );
    cli.help_template(template)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_visible_command_is_in_one_group() {
        let cli = Cli::command();
        let visible = cli.get_subcommands().filter(|command| !command.is_hide_set());
        let mut visible: Vec<&str> = visible.map(clap::Command::get_name).collect();
        let mut grouped: Vec<&str> = GROUPS.iter().flat_map(|(_, names)| *names).copied().collect();
        visible.sort_unstable();
        grouped.sort_unstable();
        assert_eq!(grouped, visible);
    }
}
