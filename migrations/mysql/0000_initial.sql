CREATE TABLE IF NOT EXISTS `event_log` (
	`id` bigint NOT NULL,
	`stream_id` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`seq` bigint NOT NULL,
	`ts` datetime(3) NOT NULL,
	`type` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`payload` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`metadata` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`digest` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`mac` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	CONSTRAINT `event_log_id_pk` PRIMARY KEY(`id`),
	CONSTRAINT `event_log_0` UNIQUE(`stream_id`,`seq`)
);
--> statement-breakpoint
CREATE TABLE IF NOT EXISTS `log_verifications` (
	`number` bigint NOT NULL,
	`run` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`mac` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin,
	CONSTRAINT `log_verifications_number_pk` PRIMARY KEY(`number`)
);
--> statement-breakpoint
CREATE TABLE IF NOT EXISTS `projection_builds` (
	`table_name` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`name` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`version` bigint NOT NULL,
	`shape` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`state` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`position` bigint NOT NULL,
	`turn` bigint NOT NULL,
	`born_at` bigint NOT NULL,
	`stream_column` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin NOT NULL,
	`shown` tinyint NOT NULL,
	`used_at` datetime(3) NOT NULL,
	`rate` bigint NOT NULL,
	`fault` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin,
	`report` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin,
	CONSTRAINT `projection_builds_table_name_pk` PRIMARY KEY(`table_name`)
);
