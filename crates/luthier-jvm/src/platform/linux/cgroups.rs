//! The limits that a container, Slurm or systemd has set. `sysinfo` reads only the outermost.

use std::fs;
use std::path::Path;

use crate::platform::memory::Limit;

/// Where a version of cgroups has its groups, their limit, and the line of `memory.stat` that leaves
/// out the cache of files.
struct Version {
    folder: &'static str,
    limit: &'static str,
    used: &'static str,
}

const FIRST: Version =
    Version { folder: "memory", limit: "memory.limit_in_bytes", used: "total_rss " };
const SECOND: Version = Version { folder: "", limit: "memory.max", used: "anon " };

/// Those of the host's own group, and of each group around it.
pub fn memory_limits() -> Vec<Limit> {
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    limits_of(&groups, Path::new("/sys/fs/cgroup"))
}

fn limits_of(groups: &str, mount: &Path) -> Vec<Limit> {
    let mut limits = Vec::new();
    for line in groups.lines() {
        let (version, group) = match Vec::from_iter(line.splitn(3, ':'))[..] {
            [_, "", group] => (SECOND, group),
            [_, kinds, group] if kinds.split(',').any(|kind| kind == "memory") => (FIRST, group),
            _ => continue,
        };
        let around = Path::new(group.trim_start_matches('/')).ancestors();
        let folders = around.map(|group| mount.join(version.folder).join(group));
        limits.extend(folders.filter_map(|folder| limit_in(&folder, &version)));
    }
    limits
}

fn limit_in(folder: &Path, version: &Version) -> Option<Limit> {
    let read = |name: &str| fs::read_to_string(folder.join(name)).ok();
    let total = read(version.limit)?.trim().parse().ok()?;
    let statistics = read("memory.stat")?;
    let used = statistics.lines().find_map(|line| line.strip_prefix(version.used))?.parse().ok()?;
    Some(Limit { used, total })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_of_a_job_is_seen_from_a_group_within_it() {
        let mount = tempfile::tempdir().unwrap();
        for (group, file, limit, statistics) in [
            ("slurm/job", "memory.max", "800\n", "file 500\nanon 100\n"),
            ("slurm/job/step", "memory.max", "max\n", "anon 90\n"),
            ("memory/old", "memory.limit_in_bytes", "600\n", "rss 1\ntotal_rss 70\n"),
        ] {
            let folder = mount.path().join(group);
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join(file), limit).unwrap();
            fs::write(folder.join("memory.stat"), statistics).unwrap();
        }
        let limits = |groups| limits_of(groups, mount.path());
        assert_eq!(limits("0::/slurm/job/step\n"), [Limit { used: 100, total: 800 }]);
        assert_eq!(limits("5:cpu:/slurm/job\n4:memory:/old\n"), [Limit { used: 70, total: 600 }]);
    }
}
