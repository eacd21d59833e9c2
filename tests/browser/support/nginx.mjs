// nginx with the recipe of mayhem-ref-serve(1), changed for a sub-folder as that page says.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { LAN_HOST } from "./playwright.mjs";
import { eventually } from "./tab.mjs";

const MANUAL = new URL("../../../src/cmd/mayhem-ref/mayhem-ref-serve.1", import.meta.url);
const CERTIFICATE =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 " +
    `-subj /CN=${LAN_HOST} -keyout key.pem -out fullchain.pem`;

function configuration(folder, port) {
    const manual = readFileSync(MANUAL, "utf8");
    const recipe = manual
        .match(/^limit_conn_zone[^]*?^}/m)[0]
        .replace("location /", manual.match(/location \/\w+\//)[0])
        .replace("listen 443", `listen unix:${folder}/tls`)
        .replace("games.example.org", LAN_HOST)
        .replaceAll("/etc/ssl/games", folder)
        .replace(":8080", `:${port}`);
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
        (use) => `${use}_temp_path .;`,
    );
    return `daemon off; master_process off; pid nginx.pid; events {}
        http { access_log off; ${paths.join(" ")} ${recipe} }`;
}

/** nginx cannot pick a free port, so it listens on a socket file, and a free port leads there. */
export async function startNginx(folder, server) {
    execFileSync("openssl", CERTIFICATE.split(" "), { cwd: folder, stdio: "ignore" });
    writeFileSync(`${folder}/nginx.conf`, configuration(folder, server.port));
    const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "nginx.log"], {
        stdio: "inherit",
    });
    await eventually(() => existsSync(`${folder}/nginx.pid`), true);
    const entrance = createServer({ noDelay: true }, (socket) =>
        pipeline(socket, connect(`${folder}/tls`), socket, () => {}),
    );
    await once(entrance.listen(0, "127.0.0.1").unref(), "listening");
    return {
        url: `https://${LAN_HOST}:${entrance.address().port}/mayhem/`,
        stop: () => nginx.kill(),
    };
}
