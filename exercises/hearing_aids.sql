CREATE TABLE makers (maker_code text PRIMARY KEY, maker text, based_in text);
CREATE TABLE devices (device_id int PRIMARY KEY, model text, maker_code text REFERENCES makers(maker_code), style text, battery_hrs int, channels int, price real, rechargeable text);
CREATE TABLE wearers (wearer_id int PRIMARY KEY, name text, age int, loss_db int, insurer text);
CREATE TABLE fittings (fitting_id int PRIMARY KEY, wearer_id int REFERENCES wearers(wearer_id), device_id int REFERENCES devices(device_id), ear text, fitted_on text, audiologist text, rating int);
CREATE TABLE repairs (repair_id int PRIMARY KEY, fitting_id int REFERENCES fittings(fitting_id), fault text, cost real);
INSERT INTO makers VALUES ('AU','Aurelis','Denmark'),('SN','Sonvia','Germany'),('KL','Klaro','Denmark');
INSERT INTO devices VALUES (1,'Whisper','AU','Canal',90,12,1400,'N'),(2,'Clarion','AU','Open fit',28,24,2300,'Y'),(3,'Murmur','SN','Canal',120,8,750,'N'),(4,'Chime','SN','Open fit',22,16,1650,'Y');
INSERT INTO wearers VALUES (1,'Alma Treece',78,62,'Medisure'),(2,'Boris Lund',54,41,'Carewell'),(3,'Cleo Abbot',9,85,'Medisure'),(4,'Denis Hoyle',67,35,NULL);
INSERT INTO fittings VALUES (1,1,1,'Left','2022-04-04','Ruth Kemble',4),(2,1,1,'Right','2022-04-11','Ruth Kemble',5),(3,2,3,'Left','2023-01-20','Omar Finch',2),(4,3,2,'Right','2023-07-07','Omar Finch',5);
INSERT INTO repairs VALUES (1,3,'Moisture',60),(2,3,'Feedback',35),(3,1,'Moisture',80);

-- ? Which wearers have fittings for both the Left and the Right ear?
-- ? Who wears an aid on the left and on the right side?
SELECT T1.name FROM wearers AS T1 JOIN fittings AS T2 ON T1.wearer_id = T2.wearer_id WHERE T2.ear = 'Left' INTERSECT SELECT T1.name FROM wearers AS T1 JOIN fittings AS T2 ON T1.wearer_id = T2.wearer_id WHERE T2.ear = 'Right';

-- ? Give the model of the rechargeable device with the most battery hours.
-- ? Which rechargeable model runs longest on one charge?
SELECT model FROM devices WHERE rechargeable = 'Y' ORDER BY battery_hrs DESC LIMIT 1;

-- ? Show each audiologist and their average rating.
-- ? For each person who fits aids, how satisfied are clients on average?
SELECT audiologist, avg(rating) FROM fittings GROUP BY audiologist;

-- ? List the models of devices from the maker Sonvia.
-- ? What hearing aids does Sonvia produce?
SELECT T2.model FROM makers AS T1 JOIN devices AS T2 ON T1.maker_code = T2.maker_code WHERE T1.maker = 'Sonvia';

-- ? Name the wearers whose loss in dB is above the average.
-- ? Whose hearing is worse than average?
SELECT name FROM wearers WHERE loss_db > (SELECT avg(loss_db) FROM wearers);

-- ? What is the total repair cost for the wearer Boris Lund?
-- ? How much has it cost to mend the aids of Boris Lund?
SELECT sum(T3.cost) FROM wearers AS T1 JOIN fittings AS T2 ON T1.wearer_id = T2.wearer_id JOIN repairs AS T3 ON T2.fitting_id = T3.fitting_id WHERE T1.name = 'Boris Lund';

-- ? Find the wearers whose insurer is null.
-- ? Who has no insurance company on record?
SELECT name FROM wearers WHERE insurer IS NULL;

-- ? List the style, price and model of the devices.
-- ? What design is each aid, what does it cost, and what is its model name?
SELECT style, price, model FROM devices;

-- ? Which device model has the most repairs?
-- ? What hearing aid breaks down most often?
SELECT T1.model FROM devices AS T1 JOIN fittings AS T2 ON T1.device_id = T2.device_id JOIN repairs AS T3 ON T2.fitting_id = T3.fitting_id GROUP BY T1.device_id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the most frequent fault?
-- ? What goes wrong most often?
SELECT fault FROM repairs GROUP BY fault ORDER BY count(*) DESC LIMIT 1;

-- ? Show the model and price of devices with no fittings.
-- ? Which aids is nobody wearing, and how much are they?
SELECT model, price FROM devices WHERE device_id NOT IN (SELECT device_id FROM fittings);

-- ? Count the devices with at least 12 channels and a price under 2000.
-- ? How many aids cheaper than 2000 offer 12 channels or more?
SELECT count(*) FROM devices WHERE channels >= 12 AND price < 2000;

-- ? Give the names and ages of wearers whose audiologist is Omar Finch.
-- ? Whom did Omar Finch fit, and how old are they?
SELECT T1.name, T1.age FROM wearers AS T1 JOIN fittings AS T2 ON T1.wearer_id = T2.wearer_id WHERE T2.audiologist = 'Omar Finch';

-- ? Return the codes of makers with no Canal style device.
-- ? Which manufacturers make no canal aids? Give their codes.
SELECT maker_code FROM makers EXCEPT SELECT maker_code FROM devices WHERE style = 'Canal';

-- ? For each style, find the lowest price and the highest number of channels.
-- ? By design, what does the cheapest aid cost and what is the most channels on offer?
SELECT style, min(price), max(channels) FROM devices GROUP BY style;

-- ? What is the average price of devices whose maker is based in Denmark?
-- ? On average, how dear are the aids from Denmark?
SELECT avg(T2.price) FROM makers AS T1 JOIN devices AS T2 ON T1.maker_code = T2.maker_code WHERE T1.based_in = 'Denmark';

-- ? Show the loss in dB of the wearer with the lowest age.
-- ? How severe is the youngest client's hearing loss?
SELECT loss_db FROM wearers ORDER BY age LIMIT 1;

-- ? How many fittings have no repair?
-- ? Count the fitted aids that never needed mending.
SELECT count(*) FROM fittings WHERE fitting_id NOT IN (SELECT fitting_id FROM repairs);

-- ? List the wearer name, device model and ear for fittings with a rating of 5.
-- ? Who gave 5 stars, to which aid, and on which side do they wear it?
SELECT T1.name, T3.model, T2.ear FROM wearers AS T1 JOIN fittings AS T2 ON T1.wearer_id = T2.wearer_id JOIN devices AS T3 ON T2.device_id = T3.device_id WHERE T2.rating = 5;

-- ? Which faults have an average cost above 50?
-- ? Name the problems that take more than 50 to fix on average.
SELECT fault FROM repairs GROUP BY fault HAVING avg(cost) > 50;

-- ? Find the audiologists with a rating of 5 and no rating below 3.
-- ? Which fitters have earned 5 stars but never fewer than 3?
SELECT audiologist FROM fittings WHERE rating = 5 EXCEPT SELECT audiologist FROM fittings WHERE rating < 3;

-- ? Who is the audiologist of the fitting with the latest date?
-- ? Who carried out the most recent fitting?
SELECT audiologist FROM fittings ORDER BY fitted_on DESC LIMIT 1;

-- ? Show each maker, where it is based and its number of devices.
-- ? For every manufacturer give its name, its home and how many aids it sells.
SELECT T1.maker, T1.based_in, count(*) FROM makers AS T1 JOIN devices AS T2 ON T1.maker_code = T2.maker_code GROUP BY T1.maker_code;

-- ? List the other models with the same style as the model Whisper.
-- ? Apart from Whisper itself, which aids share the design of Whisper?
SELECT model FROM devices WHERE style = (SELECT style FROM devices WHERE model = 'Whisper') AND model != 'Whisper';

-- ? Give the insurer, name and age of all wearers.
-- ? Who covers each client, what is the client called, and how old are they?
SELECT insurer, name, age FROM wearers;

-- ? Which models have an average rating of at least 4?
-- ? What aids average 4 stars or better?
SELECT T1.model FROM devices AS T1 JOIN fittings AS T2 ON T1.device_id = T2.device_id GROUP BY T1.device_id HAVING avg(T2.rating) >= 4;

-- ? What are the average age and maximum loss of wearers with the insurer Medisure?
-- ? Among people covered by Medisure, what is the mean age and the worst hearing loss?
SELECT avg(age), max(loss_db) FROM wearers WHERE insurer = 'Medisure';

-- ? Find the models with a price over 2000 or a fitting with a rating under 3.
-- ? Which aids either cost above 2000 or were given fewer than 3 stars?
SELECT model FROM devices WHERE price > 2000 UNION SELECT T1.model FROM devices AS T1 JOIN fittings AS T2 ON T1.device_id = T2.device_id WHERE T2.rating < 3;

-- ? For each ear, count the fittings by the audiologist Ruth Kemble.
-- ? Per side, how many aids has Ruth Kemble fitted?
SELECT ear, count(*) FROM fittings WHERE audiologist = 'Ruth Kemble' GROUP BY ear;

-- ? Show the devices' models with a price lower than all rechargeable devices.
-- ? Which aids are cheaper than every rechargeable one?
SELECT model FROM devices WHERE price < (SELECT min(price) FROM devices WHERE rechargeable = 'Y');

-- ? Return the maker of the device fitted to Cleo Abbot.
-- ? Who manufactured the aid that Cleo Abbot wears?
SELECT T4.maker FROM wearers AS T1 JOIN fittings AS T2 ON T1.wearer_id = T2.wearer_id JOIN devices AS T3 ON T2.device_id = T3.device_id JOIN makers AS T4 ON T3.maker_code = T4.maker_code WHERE T1.name = 'Cleo Abbot';

-- ? How many different audiologists have done fittings?
-- ? Count the distinct people who fit the aids.
SELECT count(DISTINCT audiologist) FROM fittings;
