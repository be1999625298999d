CREATE TABLE member (id int PRIMARY KEY, username text, full_name text, country text, joined int, verified int);
CREATE TABLE project (id int PRIMARY KEY, title text, category text, goal real, total_raised real, duration_days int, creator int REFERENCES member(id));
CREATE TABLE reward (id int PRIMARY KEY, project_id int REFERENCES project(id), title text, minimum_pledge real, stock int);
CREATE TABLE pledge (id int PRIMARY KEY, project_id int REFERENCES project(id), backer int REFERENCES member(id), amount real, year int);
INSERT INTO member VALUES (1,'moth42','Ines Varrow','Portugal',2016,1),(2,'tinker_jo','Jonah Pellam','Canada',2019,0),(3,'kestrel','Aiko Brandt','Canada',2021,1),(4,'lowtide','Rafe Ombler','Ireland',2022,0);
INSERT INTO project VALUES (1,'Pocket Loom','Crafts',8000,12400,30,1),(2,'Moon Miners','Games',25000,9100,45,2),(3,'Solar Kettle','Gadgets',15000,15800,60,1),(4,'Dice of Fog','Games',3000,0,21,3);
INSERT INTO reward VALUES (1,1,'Early Bird',35,100),(2,1,'Deluxe Kit',90,25),(3,2,'Signed Box',120,10);
INSERT INTO pledge VALUES (1,1,2,35,2022),(2,1,3,90,2022),(3,2,3,150,2023),(4,3,2,60,2023);

-- ? Show the country, full name and username of all members.
-- ? Where is each user from, what is their real name, and what handle do they go by?
SELECT country, full_name, username FROM member;

-- ? Which projects have a total raised of at least their goal?
-- ? Name the campaigns that met or beat their target.
SELECT title FROM project WHERE total_raised >= goal;

-- ? Count the members who are not the backer of any pledge.
-- ? How many users have never backed anything?
SELECT count(*) FROM member WHERE id NOT IN (SELECT backer FROM pledge);

-- ? What is the full name of the creator of the project titled Solar Kettle?
-- ? Who launched Solar Kettle? Give the person's real name.
SELECT T1.full_name FROM member AS T1 JOIN project AS T2 ON T1.id = T2.creator WHERE T2.title = 'Solar Kettle';

-- ? List the usernames of the backers of the project titled Pocket Loom.
-- ? Which handles gave money to Pocket Loom?
SELECT T1.username FROM member AS T1 JOIN pledge AS T2 ON T1.id = T2.backer JOIN project AS T3 ON T2.project_id = T3.id WHERE T3.title = 'Pocket Loom';

-- ? Give the number of pledges and the total amount for each year.
-- ? How many contributions were made, and for how much in all, year by year?
SELECT count(*), sum(amount), year FROM pledge GROUP BY year;

-- ? What is the minimum pledge of the reward titled Deluxe Kit?
-- ? At least how much must I give to get the Deluxe Kit?
SELECT minimum_pledge FROM reward WHERE title = 'Deluxe Kit';

-- ? What is the minimum amount of a pledge in the year 2023?
-- ? How small was the smallest contribution made in 2023?
SELECT min(amount) FROM pledge WHERE year = 2023;

-- ? Find the ids of members who are both the creator of a project and the backer of a pledge.
-- ? Which users have launched a campaign and also supported one? Give their ids.
SELECT creator FROM project INTERSECT SELECT backer FROM pledge;

-- ? Return the title and goal of the project with the most pledges.
-- ? Which campaign was backed the most times, and what was its target?
SELECT T1.title, T1.goal FROM project AS T1 JOIN pledge AS T2 ON T1.id = T2.project_id GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the categories with more than 1 project.
-- ? In which fields is there more than one campaign?
SELECT category FROM project GROUP BY category HAVING count(*) > 1;

-- ? List the projects whose total raised is greater than that of Moon Miners.
-- ? What has brought in more money than Moon Miners?
SELECT title FROM project WHERE total_raised > (SELECT total_raised FROM project WHERE title = 'Moon Miners');

-- ? Give the titles of the 2 projects with the most duration days.
-- ? Which two campaigns ran longest?
SELECT title FROM project ORDER BY duration_days DESC LIMIT 2;

-- ? What is the total amount of pledges by backers whose country is Canada?
-- ? How much have Canadians contributed?
SELECT sum(T1.amount) FROM pledge AS T1 JOIN member AS T2 ON T1.backer = T2.id WHERE T2.country = 'Canada';

-- ? Find the titles and categories of projects with no reward.
-- ? Which campaigns offer no perks, and what field is each in?
SELECT title, category FROM project WHERE id NOT IN (SELECT project_id FROM reward);

-- ? List the usernames of members with a pledge in the year 2022 but no pledge with an amount over 100.
-- ? Which handles contributed in 2022 and have never given more than 100 at once?
SELECT T1.username FROM member AS T1 JOIN pledge AS T2 ON T1.id = T2.backer WHERE T2.year = 2022 EXCEPT SELECT T1.username FROM member AS T1 JOIN pledge AS T2 ON T1.id = T2.backer WHERE T2.amount > 100;

-- ? How many verified members joined in 2020 or earlier?
-- ? Count the users who signed up no later than 2020 and have had their identity verified.
SELECT count(*) FROM member WHERE verified = 1 AND joined <= 2020;

-- ? Show each reward title with its project title, ordered by minimum pledge.
-- ? List the perks and the campaigns they belong to, cheapest perk first.
SELECT T1.title, T2.title FROM reward AS T1 JOIN project AS T2 ON T1.project_id = T2.id ORDER BY T1.minimum_pledge;

-- ? Which category has the highest average goal?
-- ? In what field are the targets biggest on average?
SELECT category FROM project GROUP BY category ORDER BY avg(goal) DESC LIMIT 1;

-- ? Give the full names of members who are the creator of at least 2 projects.
-- ? Who has started two or more campaigns? I want real names.
SELECT T1.full_name FROM member AS T1 JOIN project AS T2 ON T1.id = T2.creator GROUP BY T1.id HAVING count(*) >= 2;

-- ? Find the average total raised of projects in the Games or Gadgets category.
-- ? On average, how much does a campaign for games or gadgets bring in?
SELECT avg(total_raised) FROM project WHERE category = 'Games' OR category = 'Gadgets';

-- ? Show the titles of projects that have a goal under 5000 or more than 1 reward.
-- ? Which campaigns either aim for less than 5000 or offer more than one perk?
SELECT title FROM project WHERE goal < 5000 UNION SELECT T1.title FROM project AS T1 JOIN reward AS T2 ON T1.id = T2.project_id GROUP BY T1.id HAVING count(*) > 1;

-- ? For each project id, give the maximum pledge amount.
-- ? Per project id, what was the most generous contribution?
SELECT project_id, max(amount) FROM pledge GROUP BY project_id;

-- ? How many pledges have an amount below the average amount?
-- ? Count the contributions that are smaller than average.
SELECT count(*) FROM pledge WHERE amount < (SELECT avg(amount) FROM pledge);

-- ? Count the different countries of the backers of projects in the Crafts category.
-- ? From how many distinct nations did crafts campaigns get support?
SELECT count(DISTINCT T1.country) FROM member AS T1 JOIN pledge AS T2 ON T1.id = T2.backer JOIN project AS T3 ON T2.project_id = T3.id WHERE T3.category = 'Crafts';

-- ? List the stock, minimum pledge and title of each reward.
-- ? For all perks, show how many are available, the least one has to give, and the name.
SELECT stock, minimum_pledge, title FROM reward;

-- ? Show the full names of members whose username starts with the letter k.
-- ? Whose handle begins with "k"? Give the real name.
SELECT full_name FROM member WHERE username LIKE 'k%';

-- ? Give the titles and total raised of projects whose creator is not verified.
-- ? Which campaigns are run by unverified users, and how much has each collected?
SELECT T1.title, T1.total_raised FROM project AS T1 JOIN member AS T2 ON T1.creator = T2.id WHERE T2.verified = 0;

-- ? Which country has the most members?
-- ? Where do the largest number of users come from?
SELECT country FROM member GROUP BY country ORDER BY count(*) DESC LIMIT 1;

-- ? What is the maximum goal among projects without any pledges?
-- ? Of the campaigns nobody has backed, how high is the highest target?
SELECT max(goal) FROM project WHERE id NOT IN (SELECT project_id FROM pledge);

-- ? For each backer, show the username and the average pledge amount.
-- ? List every supporter's handle with how much they give on average.
SELECT T1.username, avg(T2.amount) FROM member AS T1 JOIN pledge AS T2 ON T1.id = T2.backer GROUP BY T1.id;

-- ? Which categories have projects with pledges in both the year 2022 and the year 2023?
-- ? What fields attracted contributions in 2022 and again in 2023?
SELECT T1.category FROM project AS T1 JOIN pledge AS T2 ON T1.id = T2.project_id WHERE T2.year = 2022 INTERSECT SELECT T1.category FROM project AS T1 JOIN pledge AS T2 ON T1.id = T2.project_id WHERE T2.year = 2023;
