CREATE TABLE `event_log` (
	`id` integer PRIMARY KEY NOT NULL,
	`stream_id` text NOT NULL,
	`seq` integer NOT NULL,
	`ts` text NOT NULL,
	`type` text NOT NULL,
	`payload` text NOT NULL,
	`metadata` text NOT NULL,
	`digest` text NOT NULL,
	`mac` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `event_log_0` ON `event_log` (`stream_id`,`seq`);--> statement-breakpoint
CREATE TABLE `log_verifications` (
	`number` integer PRIMARY KEY NOT NULL,
	`run` text NOT NULL,
	`mac` text
);
--> statement-breakpoint
CREATE TABLE `projection_builds` (
	`table_name` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`version` integer NOT NULL,
	`shape` text NOT NULL,
	`state` text NOT NULL,
	`position` integer NOT NULL,
	`turn` integer NOT NULL,
	`born_at` integer NOT NULL,
	`stream_column` text NOT NULL,
	`shown` integer NOT NULL,
	`used_at` text NOT NULL,
	`rate` integer NOT NULL,
	`fault` text,
	`report` text
);
