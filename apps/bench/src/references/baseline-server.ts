// The usual design, as the reference: a lock and a transaction for each request, and no authentication or limits.
import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import {
  Body,
  ConflictException,
  Controller,
  Get,
  HttpCode,
  Module,
  Param,
  Post,
  ValidationPipe,
} from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { ArrayMaxSize, ArrayMinSize, IsInt, IsString } from 'class-validator';
import { fastify } from 'fastify';
import { Redis } from 'ioredis';
import Redlock from 'redlock';
import { DataSource } from 'typeorm';

const [port = '', databaseUrl = '', redisUrl = ''] = process.argv.slice(2);
const database = new DataSource({ type: 'mysql', url: databaseUrl, poolSize: 20 });
// A seat that is locked is as good as gone, so a loser is refused at once rather than kept waiting.
const redlock = new Redlock([new Redis(redisUrl)], { retryCount: 0 });

class HoldDto {
  @IsString() accountId!: string;
  @IsInt({ each: true }) @ArrayMinSize(1) @ArrayMaxSize(20) seats!: number[];
}

@Controller()
class BaselineController {
  @Get('empty')
  empty(): object {
    return { ok: true };
  }

  @Post('shows/:showId/holds')
  @HttpCode(200)
  async hold(@Param('showId') showId: string, @Body() { accountId, seats }: HoldDto): Promise<object> {
    const names = seats.map((seat) => `baseline:${showId}:${seat}`);
    const lock = await redlock.acquire(names, 5000).catch(() => undefined);
    if (!lock) throw new ConflictException();
    try {
      return await database.transaction('READ COMMITTED', async (manager) => {
        const hold = { id: randomUUID(), seats, expiresAt: new Date(Date.now() + 300_000) };
        const { affectedRows } = await manager.query<{ affectedRows: number }>(
          "UPDATE seat SET status = 'held', holdId = ? WHERE showId = ? AND seat IN (?) AND status = 'available'",
          [hold.id, showId, seats],
        );
        if (affectedRows !== seats.length) throw new ConflictException();
        const row = [hold.id, showId, accountId, JSON.stringify(seats), hold.expiresAt];
        await manager.query('INSERT INTO hold VALUES (?)', [row]);
        return hold;
      });
    } finally {
      await lock.release().catch(() => undefined);
    }
  }
}

@Module({ controllers: [BaselineController] })
class BaselineModule {}

async function main(): Promise<void> {
  await database.initialize();
  // The same Fastify as ours, which reads bodies faster than the one that Nest pins.
  const app = await NestFactory.create(BaselineModule, new FastifyAdapter(fastify() as never), { logger: false });
  await app.useGlobalPipes(new ValidationPipe({ whitelist: true })).listen(port, '127.0.0.1');
  process.send?.('ready');
}

void main();
