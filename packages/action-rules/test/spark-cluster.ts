import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Resolves with the first match of `pattern` in a process's output. */
function said(daemon: ChildProcess, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = '';
    const listen = (text) => {
      log += text;
      const match = pattern.exec(log);
      if (match) resolve(match[0]);
    };
    daemon.stdout?.on('data', listen);
    daemon.stderr?.on('data', listen);
    daemon.on('error', reject).on('exit', () => reject(new Error(log)));
  });
}

/** Kills a daemon along with the executors and tasks that it started, as a power cut would. */
async function kill(daemon: ChildProcess) {
  if (daemon.exitCode !== null || daemon.signalCode !== null) return;
  process.kill(-(daemon.pid as number), 'SIGKILL');
  await once(daemon, 'exit');
}

/** A standalone master and two one-core workers from `SPARK_HOME`, all on free loopback ports. */
export function sparkCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'nextbest-cluster-'));
  const daemons: ChildProcess[] = [];
  const launch = (name: string, ...args: string[]) => {
    const script = join(process.env.SPARK_HOME ?? '', 'bin', 'spark-class');
    const ports = ['--host', '127.0.0.1', '--port', '0', '--webui-port', '0'];
    const daemon = spawn(script, [`org.apache.spark.deploy.${name}`, ...ports, ...args], {
      cwd: folder,
      detached: true,
      env: {
        ...process.env,
        SPARK_LOCAL_IP: '127.0.0.1',
        SPARK_LOCAL_DIRS: folder,
        SPARK_MASTER_OPTS: '-Dspark.master.rest.enabled=false',
      },
    });
    daemons.push(daemon);
    return daemon;
  };

  return {
    /** Returns the master's URL once both workers have joined. */
    async start() {
      const master = await said(launch('master.Master'), /spark:\/\/127\.0\.0\.1:\d+(?=\s)/);
      const workers = ['0', '1'].map((name) =>
        launch(
          'worker.Worker',
          '--cores',
          '1',
          '--memory',
          '1g',
          '--work-dir',
          join(folder, name),
          master,
        ),
      );
      await Promise.all(workers.map((worker) => said(worker, /Successfully registered/)));
      return master;
    },
    /** How many tasks a worker's executors have started, and finished, by their logs. */
    tasksOf(worker: number) {
      const logs = readdirSync(join(folder, String(worker)), { recursive: true, encoding: 'utf8' })
        .filter((path) => path.endsWith('stderr'))
        .map((path) => readFileSync(join(folder, String(worker), path), 'utf8'));
      const count = (phrase: string) => logs.join('').split(phrase).length - 1;
      return { started: count('Running task'), finished: count('Finished task') };
    },
    killWorker: (worker: number) => kill(daemons[worker + 1]),
    async stop() {
      await Promise.all(daemons.map(kill));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
