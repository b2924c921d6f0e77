#!/bin/sh
# Writes deploy/secrets/*.env, once. Each app's file holds only its own database account.
set -eu
mysql=${1:?"Usage: make-secrets.sh MYSQL_HOST:PORT REDIS_HOST:PORT"}
redis=${2:?"Usage: make-secrets.sh MYSQL_HOST:PORT REDIS_HOST:PORT"}
folder="$(dirname "$0")/secrets"
if [ -e "$folder" ]; then
  echo "$folder exists. Its master keys are the only way to read the data, so it is never replaced." >&2
  exit 1
fi
root_password=${MYSQL_ROOT_PASSWORD:-$(openssl rand -hex 24)}
redis_password=${REDIS_PASSWORD:-$(openssl rand -hex 24)}
master_key=$(openssl rand -base64 32)

umask 077
mkdir "$folder"
cd "$folder"
echo "MYSQL_ROOT_PASSWORD=$root_password" >mysql.env
echo "REDIS_PASSWORD=$redis_password" >redis.env
echo "FRONTROW_MYSQL_URL=mysql://root:$root_password@$mysql" >migrate.env
cat >shared.env <<END
FRONTROW_MASTER_KEYS={"current":"k1","keys":{"k1":"$master_key"}}
FRONTROW_REDIS_URL=redis://:$redis_password@$redis
END
for app in user venue match ticket order payment notify; do
  variable="FRONTROW_DATABASE_URLS_$(echo $app | tr '[:lower:]' '[:upper:]')"
  echo "$variable=mysql://frontrow_$app:Fr-$(openssl rand -hex 24)@$mysql/frontrow_$app" | tee -a migrate.env >$app.env
done
echo "Wrote $folder. Keep a copy of it apart from the database's backups."
