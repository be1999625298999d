CREATE TABLE network (network_id int PRIMARY KEY, name text, founded int, num_of_staff int);
CREATE TABLE podcast (podcast_id int PRIMARY KEY, title text, genre text, network_id int REFERENCES network(network_id), subscribers int, average_rating real, is_explicit text);
CREATE TABLE person (person_id int PRIMARY KEY, name text, age int, sex text, occupation text);
CREATE TABLE episode (episode_id int PRIMARY KEY, podcast_id int REFERENCES podcast(podcast_id), title text, minutes int, downloads int, release_date text, host_id int REFERENCES person(person_id), producer_id int REFERENCES person(person_id));
INSERT INTO network VALUES (1,'Earwig',2011,40),(2,'Low Hum',2017,12),(3,'Tin Can',2020,6);
INSERT INTO podcast VALUES (1,'Cold Trail','Crime',1,90000,4.6,'T'),(2,'Small Wonders','Science',2,32000,4.8,'F'),(3,'Bad Advice','Comedy',1,51000,3.9,'T'),(4,'Dust','History',2,8000,4.1,'F');
INSERT INTO person VALUES (1,'Nora Quell',34,'F','Journalist'),(2,'Ivo Brandt',52,'M','Comedian'),(3,'Sela Marsh',27,'F','Engineer'),(4,'Tom Okari',45,'M','Journalist');
INSERT INTO episode VALUES (1,1,'The Lake House',58,120000,'2021-03-02',1,3),(2,2,'Moss',24,18000,'2022-06-10',4,3),(3,3,'Wedding Speeches',71,44000,'2020-11-19',2,1),(4,1,'No Witness',49,98000,'2023-01-05',1,4);

-- ? List the subscribers, genre and title of every podcast.
-- ? For all shows, I want the size of the following, the genre, and what the show is called.
SELECT subscribers, genre, title FROM podcast;

-- ? What is the title of the episode with the most minutes?
-- ? Which episode runs longest?
SELECT title FROM episode ORDER BY minutes DESC LIMIT 1;

-- ? Show the titles of episodes whose host is Nora Quell.
-- ? Which episodes did Nora Quell present?
SELECT T1.title FROM episode AS T1 JOIN person AS T2 ON T1.host_id = T2.person_id WHERE T2.name = 'Nora Quell';

-- ? Find the name of the producer of the episode titled Moss.
-- ? Who produced Moss?
SELECT T2.name FROM episode AS T1 JOIN person AS T2 ON T1.producer_id = T2.person_id WHERE T1.title = 'Moss';

-- ? For each genre, give the total subscribers.
-- ? Break the shows down by genre and add up their subscribers.
SELECT genre, sum(subscribers) FROM podcast GROUP BY genre;

-- ? What are the titles of podcasts that have no episodes?
-- ? Which shows have yet to put anything out?
SELECT title FROM podcast WHERE podcast_id NOT IN (SELECT podcast_id FROM episode);

-- ? What is the average rating of the podcast Cold Trail?
-- ? How well is Cold Trail rated?
SELECT average_rating FROM podcast WHERE title = 'Cold Trail';

-- ? Find the names of networks with both Crime and Comedy podcasts.
-- ? Which networks carry a crime show as well as a comedy?
SELECT T1.name FROM network AS T1 JOIN podcast AS T2 ON T1.network_id = T2.network_id WHERE T2.genre = 'Crime' INTERSECT SELECT T1.name FROM network AS T1 JOIN podcast AS T2 ON T1.network_id = T2.network_id WHERE T2.genre = 'Comedy';

-- ? Count the explicit podcasts with at least 50000 subscribers.
-- ? How many shows that 50000 or more people follow are marked explicit?
SELECT count(*) FROM podcast WHERE is_explicit = 'T' AND subscribers >= 50000;

-- ? Show each podcast title and its number of episodes.
-- ? Go through the shows by title and say how many instalments each has released.
SELECT T1.title, count(*) FROM podcast AS T1 JOIN episode AS T2 ON T1.podcast_id = T2.podcast_id GROUP BY T1.podcast_id;

-- ? Which occupation is the most common?
-- ? What job do most of the people have?
SELECT occupation FROM person GROUP BY occupation ORDER BY count(*) DESC LIMIT 1;

-- ? List the titles of episodes with downloads above the average.
-- ? Which episodes were downloaded more often than average?
SELECT title FROM episode WHERE downloads > (SELECT avg(downloads) FROM episode);

-- ? What are the total downloads of episodes of podcasts on the network Earwig?
-- ? How many downloads has Earwig had altogether?
SELECT sum(T3.downloads) FROM network AS T1 JOIN podcast AS T2 ON T1.network_id = T2.network_id JOIN episode AS T3 ON T2.podcast_id = T3.podcast_id WHERE T1.name = 'Earwig';

-- ? Give the names of female persons in descending order of age.
-- ? Name the women, oldest first.
SELECT name FROM person WHERE sex = 'F' ORDER BY age DESC;

-- ? Which person ids appear as a host but never as a producer?
-- ? Give the ids of people who have presented episodes without ever producing one.
SELECT host_id FROM episode EXCEPT SELECT producer_id FROM episode;

-- ? Return the ids of podcasts with more than 1 episode of over 40 minutes.
-- ? Counting only episodes longer than 40 minutes, which podcast ids have more than one?
SELECT podcast_id FROM episode WHERE minutes > 40 GROUP BY podcast_id HAVING count(*) > 1;

-- ? What are the name and age of the host with the most episodes?
-- ? Who has presented most often, and how old are they?
SELECT T1.name, T1.age FROM person AS T1 JOIN episode AS T2 ON T1.person_id = T2.host_id GROUP BY T1.person_id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total number of staff of networks founded after 2015?
-- ? How many people work at the networks set up later than 2015?
SELECT sum(num_of_staff) FROM network WHERE founded > 2015;

-- ? Find the average age of persons who have not hosted any episode.
-- ? On average, how old are those who never presented?
SELECT avg(age) FROM person WHERE person_id NOT IN (SELECT host_id FROM episode);

-- ? Show the episode title and podcast title for episodes under 30 minutes.
-- ? Which episodes are shorter than 30 minutes, and what show is each from?
SELECT T1.title, T2.title FROM episode AS T1 JOIN podcast AS T2 ON T1.podcast_id = T2.podcast_id WHERE T1.minutes < 30;

-- ? Give the number of persons for each sex.
-- ? How many people are there of each gender?
SELECT count(*), sex FROM person GROUP BY sex;

-- ? List the names of networks that were founded before 2012 or have a Science podcast.
-- ? Which networks either predate 2012 or put out a science show?
SELECT name FROM network WHERE founded < 2012 UNION SELECT T1.name FROM network AS T1 JOIN podcast AS T2 ON T1.network_id = T2.network_id WHERE T2.genre = 'Science';

-- ? Return the maximum downloads and the average minutes of episodes.
-- ? What is the highest download figure for an episode, and how long does one last on average?
SELECT max(downloads), avg(minutes) FROM episode;

-- ? Which different podcast titles have an episode hosted by a Journalist?
-- ? List the distinct shows that journalists have presented.
SELECT DISTINCT T1.title FROM podcast AS T1 JOIN episode AS T2 ON T1.podcast_id = T2.podcast_id JOIN person AS T3 ON T2.host_id = T3.person_id WHERE T3.occupation = 'Journalist';

-- ? Find the titles of podcasts with more subscribers than Small Wonders.
-- ? Which shows have a bigger following than Small Wonders does?
SELECT title FROM podcast WHERE subscribers > (SELECT subscribers FROM podcast WHERE title = 'Small Wonders');

-- ? Show the title and release date of the 3 latest episodes.
-- ? What are the three newest episodes, and when did they come out?
SELECT title, release_date FROM episode ORDER BY release_date DESC LIMIT 3;

-- ? Give the names of networks whose podcasts total over 100000 subscribers.
-- ? Which networks reach more than 100000 subscribers across all their shows?
SELECT T1.name FROM network AS T1 JOIN podcast AS T2 ON T1.network_id = T2.network_id GROUP BY T1.network_id HAVING sum(T2.subscribers) > 100000;

-- ? How many genres have at least 2 podcasts?
-- ? Count the genres that are shared by two or more shows.
SELECT count(*) FROM (SELECT genre FROM podcast GROUP BY genre HAVING count(*) >= 2);

-- ? Which producer id has the highest total minutes of episodes?
-- ? Give the id of whoever produced the most running time overall.
SELECT producer_id FROM episode GROUP BY producer_id ORDER BY sum(minutes) DESC LIMIT 1;

-- ? What is the genre of the podcast that has the episode with the fewest downloads?
-- ? The least downloaded episode belongs to a show of what genre?
SELECT T1.genre FROM podcast AS T1 JOIN episode AS T2 ON T1.podcast_id = T2.podcast_id ORDER BY T2.downloads LIMIT 1;

-- ? List the names of networks except those with an explicit podcast.
-- ? Which networks carry nothing explicit?
SELECT name FROM network EXCEPT SELECT T1.name FROM network AS T1 JOIN podcast AS T2 ON T1.network_id = T2.network_id WHERE T2.is_explicit = 'T';

-- ? Show the occupation, name and age of each person.
-- ? What does everyone do for a living, what are they called, and how old are they?
SELECT occupation, name, age FROM person;
