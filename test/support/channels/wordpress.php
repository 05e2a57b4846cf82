<?php
// Serves WordPress under `php -S`, or with an argument installs it and prints an application password.
$is_installing = PHP_SAPI === 'cli';
$folder = getenv('SITE_FOLDER');
if (!$is_installing && is_file($folder . parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH))) return false;

foreach (['DB_NAME', 'DB_USER', 'DB_PASSWORD', 'DB_HOST', 'WP_HOME'] as $name) define($name, (string) getenv($name));
define('ABSPATH', getenv('WORDPRESS_DIR') . '/');
define('DB_CHARSET', 'utf8mb4');
define('WP_SITEURL', WP_HOME);
define('WP_CONTENT_DIR', "$folder/wp-content");
// Application passwords work over plain HTTP only in a local site.
define('WP_ENVIRONMENT_TYPE', 'local');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
if ($is_installing) define('WP_INSTALLING', true);
$table_prefix = 'wp_';
require ABSPATH . 'wp-settings.php';

if (!$is_installing) return wp();

// Installing would send a mail and call the site.
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_http_request', fn () => new WP_Error('offline', 'This site calls nothing.'));
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Harbour News', 'admin', 'admin@example.org', false);
update_option('default_pingback_flag', 0);
wp_delete_post(1, true);
// An author, whose HTML WordPress filters.
$id = wp_insert_user(['user_login' => $argv[1], 'user_pass' => wp_generate_password(), 'role' => 'author']);
echo WP_Application_Passwords::create_new_application_password($id, ['name' => 'tests'])[0];
