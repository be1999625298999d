CREATE TABLE users (uid int PRIMARY KEY, handle text, real_name text, email text, joined text, verified int);
CREATE TABLE blogs (id int PRIMARY KEY, name text, owner int REFERENCES users(uid), niche text, num_subscribers int);
CREATE TABLE posts (id int PRIMARY KEY, blog int REFERENCES blogs(id), title text, status text, words int, likes int, shares int, posted text);
CREATE TABLE comments (id int PRIMARY KEY, post int REFERENCES posts(id), commenter int REFERENCES users(uid), body text, score int);
CREATE TABLE follows (follower int REFERENCES users(uid), followed int REFERENCES users(uid), since text);
INSERT INTO users VALUES (1,'crumbly','Ada Finch','ada@example.org','2018-03-02',1),(2,'trailtom','Tom Weller','tom@example.com','2020-07-19',0),(3,'inkpot','Lu Sorrel','lu@example.org','2022-11-30',1);
INSERT INTO blogs VALUES (1,'Slow Loaf',1,'Food',5400),(2,'Muddy Boots',2,'Travel',880),(3,'Jam Notes',1,'Food',120);
INSERT INTO posts VALUES (1,1,'Rye for beginners','Published',1400,320,41,'2023-01-08'),(2,2,'Ten wet days','Published',2600,75,9,'2023-04-21'),(3,1,'Oven myths','Draft',500,0,0,NULL);
INSERT INTO comments VALUES (1,1,2,'thanks, it worked',12),(2,1,3,'too much salt',2),(3,2,1,'lovely photos',7);
INSERT INTO follows VALUES (2,1,'2021-01-05'),(3,1,'2023-02-02'),(1,2,'2022-06-14');

-- ? What are the handles of the followers of the user crumbly?
-- ? Who follows "crumbly"? List their usernames.
SELECT T2.handle FROM follows AS T1 JOIN users AS T2 ON T1.follower = T2.uid JOIN users AS T3 ON T1.followed = T3.uid WHERE T3.handle = 'crumbly';

-- ? Give the real names of the users followed by Tom Weller.
-- ? Whom does Tom Weller follow? Show their real names.
SELECT T3.real_name FROM follows AS T1 JOIN users AS T2 ON T1.follower = T2.uid JOIN users AS T3 ON T1.followed = T3.uid WHERE T2.real_name = 'Tom Weller';

-- ? Which user has the most followers? List the handle and the number of followers.
-- ? Give the username of the most followed person and how many follow them.
SELECT T1.handle, count(*) FROM users AS T1 JOIN follows AS T2 ON T1.uid = T2.followed GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? What is the email of the owner of the blog with the most subscribers?
-- ? At what address can I write to whoever runs the most subscribed blog?
SELECT T1.email FROM users AS T1 JOIN blogs AS T2 ON T1.uid = T2.owner ORDER BY T2.num_subscribers DESC LIMIT 1;

-- ? Show the title and the likes plus the shares of every Published post.
-- ? For published articles, list the heading and the sum of its likes and its shares.
SELECT title, likes + shares FROM posts WHERE status = 'Published';

-- ? Find the names and niches of blogs that have no posts.
-- ? Which blogs are still empty, and what are they about?
SELECT name, niche FROM blogs WHERE id NOT IN (SELECT blog FROM posts);

-- ? List the distinct handles of users who commented on a post of the blog Slow Loaf.
-- ? Which different usernames have left a remark on 'Slow Loaf'?
SELECT DISTINCT T1.handle FROM users AS T1 JOIN comments AS T2 ON T1.uid = T2.commenter JOIN posts AS T3 ON T2.post = T3.id JOIN blogs AS T4 ON T3.blog = T4.id WHERE T4.name = 'Slow Loaf';

-- ? How many posts are on blogs owned by verified users?
-- ? Count the articles whose blog is run by someone verified.
SELECT count(*) FROM posts AS T1 JOIN blogs AS T2 ON T1.blog = T2.id JOIN users AS T3 ON T2.owner = T3.uid WHERE T3.verified = 1;

-- ? What are the names of the blogs with both Draft and Published posts?
-- ? Which blogs have something in draft and also something published?
SELECT T1.name FROM blogs AS T1 JOIN posts AS T2 ON T1.id = T2.blog WHERE T2.status = 'Draft' INTERSECT SELECT T1.name FROM blogs AS T1 JOIN posts AS T2 ON T1.id = T2.blog WHERE T2.status = 'Published';

-- ? For each post id, how many comments are there?
-- ? List the ids of the commented articles and the number of remarks on each.
SELECT post, count(*) FROM comments GROUP BY post;

-- ? Show the real name and the total number of subscribers of each blog owner.
-- ? For everyone who runs blogs, what is their real name and how many subscribers do they have altogether?
SELECT T1.real_name, sum(T2.num_subscribers) FROM users AS T1 JOIN blogs AS T2 ON T1.uid = T2.owner GROUP BY T1.uid;

-- ? What are the title and likes of the post with the most words in the Travel niche?
-- ? Which article on a travel blog is the longest, and how many people liked it?
SELECT T1.title, T1.likes FROM posts AS T1 JOIN blogs AS T2 ON T1.blog = T2.id WHERE T2.niche = 'Travel' ORDER BY T1.words DESC LIMIT 1;

-- ? List the handles of users who made a comment but own no blog.
-- ? Which usernames comment without running a blog of their own?
SELECT T1.handle FROM users AS T1 JOIN comments AS T2 ON T1.uid = T2.commenter EXCEPT SELECT T1.handle FROM users AS T1 JOIN blogs AS T2 ON T1.uid = T2.owner;

-- ? How many users have no followers?
-- ? Count the people whom nobody follows.
SELECT count(*) FROM users WHERE uid NOT IN (SELECT followed FROM follows);

-- ? Give the post titles and comment bodies for comments that contain the word "salt".
-- ? Under which articles does a remark mention salt, and what does it say?
SELECT T1.title, T2.body FROM posts AS T1 JOIN comments AS T2 ON T1.id = T2.post WHERE T2.body LIKE '%salt%';

-- ? Which blogs have more than 2 posts with at least 100 likes? Show the id and name.
-- ? List the ids and names of blogs where over two articles were liked 100 times or more.
SELECT T1.id, T1.name FROM blogs AS T1 JOIN posts AS T2 ON T1.id = T2.blog WHERE T2.likes >= 100 GROUP BY T1.id HAVING count(*) > 2;

-- ? What is the average score of the comments by Lu Sorrel?
-- ? How well are Lu Sorrel's remarks rated on average?
SELECT avg(T1.score) FROM comments AS T1 JOIN users AS T2 ON T1.commenter = T2.uid WHERE T2.real_name = 'Lu Sorrel';

-- ? Find the names of blogs with more subscribers than some Travel blog.
-- ? Which blogs have a bigger readership than the least subscribed travel one?
SELECT name FROM blogs WHERE num_subscribers > (SELECT min(num_subscribers) FROM blogs WHERE niche = 'Travel');

-- ? How many owners have at least two blogs?
-- ? Give the number of people who run 2 or more blogs.
SELECT count(*) FROM (SELECT owner FROM blogs GROUP BY owner HAVING count(*) >= 2);

-- ? Which blog has the most comments on its posts? Give its name and niche.
-- ? What is the blog that attracts the most remarks called, and what is its subject?
SELECT T1.name, T1.niche FROM blogs AS T1 JOIN posts AS T2 ON T1.id = T2.blog JOIN comments AS T3 ON T2.id = T3.post GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? What are the email and handle of the verified user who joined most recently?
-- ? Who is the newest verified member? Give the address and then the username.
SELECT email, handle FROM users WHERE verified = 1 ORDER BY joined DESC LIMIT 1;

-- ? List the ids of users who own a Food blog or have more than 10 followers.
-- ? Which user ids either run a blog on food or are followed by over 10 people?
SELECT owner FROM blogs WHERE niche = 'Food' UNION SELECT followed FROM follows GROUP BY followed HAVING count(*) > 10;

-- ? What is the average number of words of the posts without comments?
-- ? How long on average are the articles that nobody remarked on?
SELECT avg(words) FROM posts WHERE id NOT IN (SELECT post FROM comments);

-- ? Show the titles and posted dates of the posts on blogs owned by Ada Finch, most shares first.
-- ? Which articles are on Ada Finch's blogs and when did they appear? Order them from most shared to least.
SELECT T1.title, T1.posted FROM posts AS T1 JOIN blogs AS T2 ON T1.blog = T2.id JOIN users AS T3 ON T2.owner = T3.uid WHERE T3.real_name = 'Ada Finch' ORDER BY T1.shares DESC;

-- ? What are the maximum likes and the total shares for each niche?
-- ? Give the top like count and the sum of shares, by blog subject.
SELECT max(T1.likes), sum(T1.shares), T2.niche FROM posts AS T1 JOIN blogs AS T2 ON T1.blog = T2.id GROUP BY T2.niche;

-- ? Who wrote the comment with the lowest score? Show the handle and the comment body.
-- ? Give the username behind the worst rated remark, and its text.
SELECT T1.handle, T2.body FROM users AS T1 JOIN comments AS T2 ON T1.uid = T2.commenter ORDER BY T2.score LIMIT 1;

-- ? List the real names of the users who never commented on the post "Ten wet days".
-- ? Who left no remark under Ten wet days? Give real names.
SELECT real_name FROM users WHERE uid NOT IN (SELECT T1.commenter FROM comments AS T1 JOIN posts AS T2 ON T1.post = T2.id WHERE T2.title = 'Ten wet days');

-- ? Which blogs have an average post length between 800 and 2000 words?
-- ? Name the blogs whose articles average from 800 to 2000 words.
SELECT T1.name FROM blogs AS T1 JOIN posts AS T2 ON T1.id = T2.blog GROUP BY T1.id HAVING avg(T2.words) BETWEEN 800 AND 2000;

-- ? How many users does inkpot follow?
-- ? Count the follows in which the follower has the handle inkpot.
SELECT count(*) FROM follows AS T1 JOIN users AS T2 ON T1.follower = T2.uid WHERE T2.handle = 'inkpot';

-- ? Show the blog names and post titles for posts whose status is not Draft and that have more likes than average.
-- ? Apart from drafts, which articles got above average likes? List the blog's name and then the heading.
SELECT T1.name, T2.title FROM blogs AS T1 JOIN posts AS T2 ON T1.id = T2.blog WHERE T2.status != 'Draft' AND T2.likes > (SELECT avg(likes) FROM posts);

-- ? What is the id of the user who follows the most users?
-- ? Which follower id appears most often?
SELECT follower FROM follows GROUP BY follower ORDER BY count(*) DESC LIMIT 1;

-- ? List the blog names and owner handles for owners who joined before 2020-01-01.
-- ? Which blogs are run by members who signed up earlier than 2020-01-01, and under what usernames?
SELECT T1.name, T2.handle FROM blogs AS T1 JOIN users AS T2 ON T1.owner = T2.uid WHERE T2.joined < '2020-01-01';
